/* The panels: a card for each subject, with its header, towers and views. */
#pragma once

#include "render/subject.h"
#include "render/ui.h"

/* How far down a panel its header reaches, at most. */
enum { PANEL_HEADER_END = 106 };

/* Side by side or stacked, whichever shows them larger. */
void panels_draw(Ui *ui, const Subject *subjects, int count, Rect area);
