#pragma once

#include <stdio.h>

#include "app/export/storyboard.h"

/* A chapter for each clip, titled by its caption, in ffmpeg's metadata format. */
void chapters_write(FILE *stream, const Storyboard *board);

/* The scene's caption, or else its number in its language, which is written in `room`. */
const char *chapter_title(int index, const Scene *scene, Phrase *room);

/* The parts of chapters_write. Times are in frames. */
void chapters_begin(FILE *stream);
void chapters_add(FILE *stream, int fps, int first, int end, const char *title);
