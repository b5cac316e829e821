#include "app/window/screens.h"

/* Dots to the inch that Windows reports at a scale of 1. */
static const double PLAIN_DPI = 96;

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* Without a display, SDL would quietly pick one of these. */
static bool shows_nothing(void) {
    return driver_is("offscreen") || driver_is("dummy") || driver_is("evdev");
}

/* Wayland's library prints an error of its own when it is tried without its folder. Wherever
 * Wayland might work, naming drivers would override SDL's reasons for preferring X11. */
static void leave_out_hopeless_wayland(void) {
    if (SDL_getenv("XDG_RUNTIME_DIR") || SDL_getenv("WAYLAND_DISPLAY") ||
        SDL_getenv("WAYLAND_SOCKET")) {
        return;
    }
    Phrase drivers = {""};
    for (int i = 0; i < SDL_GetNumVideoDrivers(); i++) {
        const char *driver = SDL_GetVideoDriver(i);
        if (strcmp(driver, "wayland") != 0) {
            text_append(drivers.text, sizeof drivers.text, "%s%s", drivers.text[0] ? "," : "",
                        driver);
        }
    }
    SDL_SetHint("SDL_VIDEODRIVER", drivers.text);
}

/* The user's environment overrides each of them. */
static void set_hints(void) {
    leave_out_hopeless_wayland();
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    /* Not SDL's scaling, under which the surface and the input method's place are too small. */
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    /* sdl2-compat would pass pixels off as points. */
    SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", 0);
    /* SDL3 would call the French and Czech top rows digits, though they type symbols. */
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "latin_letters");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "hanoi", 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "hanoi", 0);
}

bool screens_start(Error *error) {
    set_hints();
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || (shows_nothing() && !(chosen && *chosen))) {
        return fail(error, "there is no display to open a window on; hanoi export needs none");
    }
    if (screens_take_surfaces()) {
        /* Or SDL would put a texture behind the surface, which is far slower. */
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

bool screens_take_surfaces(void) {
    return driver_is("x11") || driver_is("windows") || shows_nothing();
}

bool screens_let_windows_move(void) {
    return !driver_is("wayland");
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

static int count_before(int index) {
    int count = 0;
    for (int i = 0; i < index; i++) {
        count += !repeats_a_screen(i);
    }
    return count;
}

int screens_count(void) {
    return count_before(SDL_GetNumVideoDisplays());
}

int screens_holding(SDL_Window *window) {
    return count_before(SDL_GetWindowDisplayIndex(window));
}

static int sdl_index(int screen) {
    for (int i = 0; i < SDL_GetNumVideoDisplays(); i++) {
        if (!repeats_a_screen(i) && screen-- == 0) {
            return i;
        }
    }
    return 0;
}

SDL_Rect screens_bounds(int screen) {
    SDL_Rect bounds = {0, 0, 1280, 800};
    SDL_GetDisplayBounds(sdl_index(screen), &bounds);
    return bounds;
}

SDL_Rect screens_usable_bounds(int screen) {
    SDL_Rect usable = screens_bounds(screen);
    SDL_GetDisplayUsableBounds(sdl_index(screen), &usable);
    return usable;
}

int screens_centre(int screen) {
    return (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)sdl_index(screen));
}

/* Elsewhere the dots to the inch are the glass's own, and say nothing of what the user chose. */
double screens_scale(int screen) {
    float dpi = 0;
    const bool is_chosen =
        driver_is("windows") && SDL_GetDisplayDPI(sdl_index(screen), NULL, &dpi, NULL) == 0;
    return is_chosen ? dpi / PLAIN_DPI : 1;
}

int screens_rate(int screen) {
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(sdl_index(screen), &mode);
    return mode.refresh_rate >= 24 ? SDL_min(mode.refresh_rate, 144) : 60;
}
