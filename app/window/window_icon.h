#pragma once

#include <SDL_video.h>

/* Without memory for it, the window goes without. */
void window_icon_set(SDL_Window *window);
