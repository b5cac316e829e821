#pragma once

#include <stdio.h>

#include "app/export/storyboard.h"

/* A chapter for each clip, titled by its caption, in ffmpeg's metadata format. */
void chapters_write(FILE *stream, const Storyboard *board);
