#include "app/window/display.h"

#include "app/window/window_icon.h"

/* In points. A window cannot be asked for its own until it has one. */
enum { TITLE_BAR = 40 };

/* Without a display, SDL would quietly pick one of these. */
static bool shows_nothing(const char *driver) {
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
           strcmp(driver, "evdev") == 0;
}

/* Wayland's library prints an error of its own when it is tried without its folder. A driver that
 * the user names overrides this. */
static void leave_out_hopeless_drivers(void) {
    Phrase drivers = {""};
    for (int i = 0; i < SDL_GetNumVideoDrivers(); i++) {
        const char *driver = SDL_GetVideoDriver(i);
        if (strcmp(driver, "wayland") != 0 || SDL_getenv("XDG_RUNTIME_DIR") ||
            SDL_getenv("WAYLAND_DISPLAY")) {
            text_append(drivers.text, sizeof drivers.text, "%s%s", drivers.text[0] ? "," : "",
                        driver);
        }
    }
    SDL_SetHint("SDL_VIDEODRIVER", drivers.text);
}

bool display_start(Error *error) {
    leave_out_hopeless_drivers();
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    /* SDL3 would call the French and Czech top rows digits, though they type symbols. */
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "latin_letters");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "hanoi", 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "hanoi", 0);
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    const bool unseen = driver && shows_nothing(driver);
    if (!driver || (unseen && !(chosen && *chosen))) {
        return fail(error, "there is no display to open a window on; hanoi export needs none");
    }
    /* X11 shows a plain surface far faster than a texture; other systems need the texture. */
    if (unseen || strcmp(driver, "x11") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

/* SDL chooses a window's screen by its position, so it cannot tell apart screens that begin at the
 * same place: mirrored ones, and the separate screens of an X server. */
static bool repeats_a_screen(int index) {
    SDL_Rect own = {0};
    SDL_GetDisplayBounds(index, &own);
    for (int i = 0; i < index; i++) {
        SDL_Rect other;
        if (SDL_GetDisplayBounds(i, &other) == 0 && other.x == own.x && other.y == own.y) {
            return true;
        }
    }
    return false;
}

int display_count_screens(void) {
    int count = 0;
    for (int i = 0; i < SDL_GetNumVideoDisplays(); i++) {
        count += !repeats_a_screen(i);
    }
    return count;
}

static int sdl_index(int screen) {
    for (int i = 0; i < SDL_GetNumVideoDisplays(); i++) {
        if (!repeats_a_screen(i) && screen-- == 0) {
            return i;
        }
    }
    return 0;
}

static SDL_Point usual_size(Manner manner) {
    SDL_Rect usable = {0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(sdl_index(manner.screen), &usable);
    const int height = manner.shares ? usable.h / 2 : usable.h * 7 / 8;
    return (SDL_Point){SDL_min(usable.w * 15 / 16, height * 16 / 9), height};
}

static int centred_on(int screen) {
    return (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)sdl_index(screen));
}

/* A window of the screen's own size goes over the desktop's panels too. */
static bool fills_screen(const Display *display, Manner manner) {
    SDL_Rect bounds;
    return manner.fullscreen ||
           (manner.whole && SDL_GetDisplayBounds(sdl_index(manner.screen), &bounds) == 0 &&
            bounds.w == display->exact.x && bounds.h == display->exact.y);
}

static bool lacks_room_for_title(const Display *display, Manner manner) {
    SDL_Rect usable;
    return manner.whole && SDL_GetDisplayUsableBounds(sdl_index(manner.screen), &usable) == 0 &&
           display->exact.y + TITLE_BAR > usable.h;
}

bool display_open(Display *display, const char *title, SDL_Point size, Manner manner,
                  Error *error) {
    display->exact = size;
    display->screen = manner.screen;
    display->fullscreen = fills_screen(display, manner);
    display->borderless = lacks_room_for_title(display, manner);
    size = size.x > 0 ? size : usual_size(manner);
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (display->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0U) |
                         (display->borderless ? SDL_WINDOW_BORDERLESS : 0U);
    const int place = centred_on(manner.screen);
    display->window = SDL_CreateWindow(title, place, place, size.x, size.y, flags);
    if (!display->window) {
        return fail(error, "cannot open a window: %s", SDL_GetError());
    }
    window_icon_set(display->window);
    display->raster = raster_create();
    return display->raster || fail(error, "out of memory");
}

void display_close(Display *display) {
    raster_destroy(display->raster);
    SDL_FreeSurface(display->converted);
    /* The window itself goes with the process. SDL 2.26 wakes itself through a second connection
     * to X, and exits with an error if one of those messages arrives after the window has gone. */
    if (display->window) {
        SDL_HideWindow(display->window);
    }
}

static void to_pixels(Display *display, Sint32 *x, Sint32 *y) {
    SDL_Point points = {0, 0};
    SDL_Point pixels = {0, 0};
    SDL_GetWindowSize(display->window, &points.x, &points.y);
    if (points.x > 0 && points.y > 0 && display_size(display, &pixels.x, &pixels.y)) {
        *x = (Sint32)((int64_t)*x * pixels.x / points.x);
        *y = (Sint32)((int64_t)*y * pixels.y / points.y);
    }
}

SDL_Rect display_in_points(Display *display, Rect area) {
    SDL_Point points = {0, 0};
    SDL_Point pixels = {0, 0};
    SDL_GetWindowSize(display->window, &points.x, &points.y);
    const double scale =
        display_size(display, &pixels.x, &pixels.y) ? (double)points.x / pixels.x : 1;
    return (SDL_Rect){(int)(area.x * scale), (int)(area.y * scale), (int)ceil(area.w * scale),
                      (int)ceil(area.h * scale)};
}

void display_handle(Display *display, SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION) {
        to_pixels(display, &event->motion.x, &event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        to_pixels(display, &event->button.x, &event->button.y);
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        raster_forget(display->raster);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_EXPOSED) {
        display->exposed = true;
    }
}

bool display_size(Display *display, int *width, int *height) {
    const SDL_Surface *surface = SDL_GetWindowSurface(display->window);
    if (!surface || surface->w < 1 || surface->h < 1) {
        return false;
    }
    *width = surface->w;
    *height = surface->h;
    return true;
}

static SDL_Surface *paintable(Display *display, SDL_Surface *screen) {
    const Uint32 format = screen->format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
        return screen;
    }
    if (!display->converted || display->converted->w != screen->w ||
        display->converted->h != screen->h) {
        SDL_FreeSurface(display->converted);
        display->converted =
            SDL_CreateRGBSurfaceWithFormat(0, screen->w, screen->h, 32, SDL_PIXELFORMAT_RGB888);
        raster_forget(display->raster);
    }
    return display->converted;
}

/* Each request has its price, so many small areas go as the few bands that cover them. */
static void update(const Display *display, ChangedAreas changes) {
    enum { MOST_AREAS = 16 };
    SDL_Rect areas[MOST_AREAS];
    int count = 0;
    for (const PixelBox *box = changes.boxes; box < changes.boxes + changes.count; box++) {
        const SDL_Rect area = {box->left, box->top, box->right - box->left, box->bottom - box->top};
        if (count == MOST_AREAS ||
            (count > 0 && area.y <= areas[count - 1].y + areas[count - 1].h)) {
            SDL_UnionRect(&areas[count - 1], &area, &areas[count - 1]);
        } else {
            areas[count++] = area;
        }
    }
    if (count > 0) {
        SDL_UpdateWindowSurfaceRects(display->window, areas, count);
    }
}

bool display_show(Display *display, const Picture *picture, Fonts *fonts) {
    SDL_Surface *screen = SDL_GetWindowSurface(display->window);
    SDL_Surface *target = screen ? paintable(display, screen) : NULL;
    if (!target) {
        return false;
    }
    ChangedAreas changes;
    const Surface surface = {target->pixels, target->w, target->h, target->pitch / 4};
    const bool whole = raster_paint(display->raster, picture, fonts, &surface, &changes);
    if (target != screen) {
        SDL_BlitSurface(target, NULL, screen, NULL);
    }
    if (display->exposed) {
        SDL_UpdateWindowSurface(display->window);
    } else {
        update(display, changes);
    }
    display->exposed = false;
    return whole;
}

static void set_fullscreen(Display *display, bool fullscreen) {
    if (fullscreen != display->fullscreen) {
        display->fullscreen = fullscreen;
        SDL_SetWindowFullscreen(display->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        raster_forget(display->raster);
    }
}

void display_set_manner(Display *display, Manner manner) {
    const bool borderless = lacks_room_for_title(display, manner);
    if (manner.screen != display->screen || borderless != display->borderless) {
        /* A window that fills a screen cannot be moved. */
        set_fullscreen(display, false);
        SDL_SetWindowBordered(display->window, borderless ? SDL_FALSE : SDL_TRUE);
        if (display->exact.x == 0) {
            const SDL_Point size = usual_size(manner);
            SDL_SetWindowSize(display->window, size.x, size.y);
        }
        SDL_SetWindowPosition(display->window, centred_on(manner.screen),
                              centred_on(manner.screen));
        display->screen = manner.screen;
        display->borderless = borderless;
    }
    set_fullscreen(display, fills_screen(display, manner));
}

void display_set_shown(Display *display, bool shown) {
    if (display->window &&
        shown == ((SDL_GetWindowFlags(display->window) & SDL_WINDOW_HIDDEN) != 0)) {
        (shown ? SDL_ShowWindow : SDL_HideWindow)(display->window);
    }
}

bool display_owns(const Display *display, const SDL_Event *event) {
    const Uint32 id = display->window ? SDL_GetWindowID(display->window) : 0;
    switch (event->type) {
    case SDL_WINDOWEVENT:
        return id && event->window.windowID == id;
    case SDL_MOUSEMOTION:
        return id && event->motion.windowID == id;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return id && event->button.windowID == id;
    case SDL_MOUSEWHEEL:
        return id && event->wheel.windowID == id;
    default:
        return false;
    }
}

bool display_is_hidden(const Display *display) {
    return (SDL_GetWindowFlags(display->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

int display_rate(const Display *display) {
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_max(0, SDL_GetWindowDisplayIndex(display->window)), &mode);
    return mode.refresh_rate >= 24 ? SDL_min(mode.refresh_rate, 144) : 60;
}
