/* Finding what in a scene will not show as its author meant: characters that the fonts lack, and
 * signs typed as TeX commands. */
#pragma once

#include "app/export/font_gaps.h"

/* Set the gaps' fonts, and leave the rest zero. */
typedef struct {
    FontGaps gaps;
    Phrase tex_command; /* the first */
    int tex_scene;
} Proofreading;

/* `number` is the scene's in its lesson, from 1; or 0. */
void proofreading_add(Proofreading *proof, const Scene *scene, int number);

/* Empty if nothing was found. */
Message proofreading_warning(const Proofreading *proof);
