#pragma once

#include "app/export/storyboard.h"
#include "render/canvas/fonts.h"

/* Names the characters of the storyboard's texts that the fonts lack; empty if there are none. */
Error font_gaps_warning(const Storyboard *board, Fonts *fonts);
