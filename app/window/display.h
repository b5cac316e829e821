/* The real window: its surface, its size and its place among other windows. */
#pragma once

#include <SDL.h>

#include "core/base/error.h"
#include "render/canvas/raster.h"

/* Starts zeroed. */
typedef struct {
    SDL_Window *window;
    SDL_Surface *converted; /* what is painted on, if the window's own pixels are of another kind */
    Raster *raster;
    SDL_Point exact; /* the size that the user asked for, or zeros */
    int screen;      /* that it was last sent to */
    bool fullscreen;
    bool borderless;
    bool exposed; /* the screen has lost what the surface holds */
} Display;

typedef struct {
    int screen; /* from 0; the user may move the window off it */
    bool fullscreen;
    bool whole;  /* an exact size matters more than a title bar */
    bool shares; /* its screen with another window, which it must not hide */
} Manner;

/* Before all else. */
bool display_start(Error *error);

/* Those that a window can be sent to. */
int display_count_screens(void);

/* Screen recorders find a window by its title, so it never changes, even with the language. A size
 * of 0 chooses one that suits the screen. After a failure, close it all the same. */
bool display_open(Display *display, const char *title, SDL_Point size, Manner manner, Error *error);
/* For the end of the program. */
void display_close(Display *display);

/* Puts an open window away, or brings it back. */
void display_set_shown(Display *display, bool shown);

/* Whether an event happened in this window. */
bool display_owns(const Display *display, const SDL_Event *event);

/* Notes what concerns the window, and turns pointer positions from points into pixels. */
void display_handle(Display *display, SDL_Event *event);

/* `area` is in pixels. */
SDL_Rect display_in_points(Display *display, Rect area);

/* In pixels. False if there is no surface to draw on. */
bool display_size(Display *display, int *width, int *height);

/* Paints a picture of the display's size, and shows what has changed. */
bool display_show(Display *display, const Picture *picture, Fonts *fonts);

void display_set_manner(Display *display, Manner manner);

bool display_is_hidden(const Display *display);

/* Frames a second. */
int display_rate(const Display *display);
