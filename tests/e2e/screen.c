#include "tests/e2e/screen.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 30000, PIXEL_BYTES = 4 * SCREEN_WIDTH * SCREEN_HEIGHT };

static pid_t server;
static const volatile uint32_t *pixels;

pid_t screen_spawn(const char *command) {
    const pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    assert_true(child > 0);
    return child;
}

void screen_stop(void) {
    if (server) {
        kill(server, SIGTERM);
        waitpid(server, NULL, 0);
        server = 0;
    }
}

/* The server keeps its screen in a file, with the pixels at the end. */
static void map_pixels(void) {
    const int file = open(scratch_path("Xvfb_screen0").text, O_RDONLY);
    const off_t size = lseek(file, 0, SEEK_END);
    assert_true(size >= PIXEL_BYTES);
    const char *bytes = mmap(NULL, (size_t)size, PROT_READ, MAP_SHARED, file, 0);
    assert_ptr_not_equal(bytes, MAP_FAILED);
    pixels = (const void *)(bytes + size - PIXEL_BYTES);
    close(file);
}

void screen_start(void) {
    if (server) {
        return;
    }
    int ends[2];
    char number[16] = "";
    assert_int_equal(pipe(ends), 0);
    server = screen_spawn(
        phrase("exec Xvfb -displayfd %d -screen 0 %dx%dx24 -fbdir %s -nocursor -noreset "
               "-nolisten tcp >/dev/null 2>&1",
               ends[1], SCREEN_WIDTH, SCREEN_HEIGHT, scratch_path(".").text)
            .text);
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    assert_non_null(fgets(number, sizeof number, answer));
    fclose(answer);
    atexit(screen_stop);
    setenv("DISPLAY", phrase(":%ld", strtol(number, NULL, 10)).text, 1);

    setenv("LANGUAGE", "en", 1);
    setenv("HANOI_TYPED_PATHS", "1", 1);
    setenv("XDG_STATE_HOME", scratch_path("state").text, 1);
    map_pixels();
}

uint32_t screen_pixel(int x, int y) {
    return pixels[y * SCREEN_WIDTH + x] & 0xFFFFFF;
}

/* The screen is black where no window is, and no frame is black there. */
static void await_window(bool shown) {
    for (int waited = 0; (screen_pixel(SCREEN_WIDTH - 1, SCREEN_HEIGHT - 1) != 0) != shown;
         waited++) {
        assert_true(waited < PATIENCE_MS);
        usleep(1000);
    }
}

pid_t screen_launch(const char *options) {
    screen_start();
    await_window(false);
    /* The X libraries that SDL loads keep some memory to the end. */
    const pid_t program = screen_spawn(
        phrase("SDL_VIDEODRIVER=x11 ASAN_OPTIONS=detect_leaks=0 exec '%s' --size %dx%d %s",
               HANOI_BINARY, SCREEN_WIDTH, SCREEN_HEIGHT, options)
            .text);
    await_window(true);
    return program;
}

void screen_do(const char *format, ...) {
    char command[4096] = "xdotool ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + strlen(command), sizeof command - strlen(command), format, arguments);
    va_end(arguments);
    int status = -1;
    waitpid(screen_spawn(command), &status, 0);
    assert_int_equal(status, 0);
}

pid_t screen_launch_focused(const char *options) {
    screen_start();
    screen_do("mousemove 0 0");
    const pid_t program = screen_launch(options);
    screen_do("search --name '^Tower of Hanoi$' windowfocus --sync sleep 0.3");
    return program;
}

void screen_quit(pid_t program) {
    int status = -1;
    screen_do("search --name '^Tower of Hanoi$' windowfocus --sync sleep 0.1");
    screen_do("key ctrl+q");
    waitpid(program, &status, 0);
    assert_int_equal(status, 0);
}

static bool holds_at(const Surface *surface, int left, int top) {
    for (int y = 0; y < surface->height; y++) {
        for (int x = 0; x < surface->width; x++) {
            if (screen_pixel(left + x, top + y) !=
                (surface->pixels[y * surface->width + x] & 0xFFFFFF)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_corner(int x, int y) {
    return (x == 0 || screen_pixel(x - 1, y) != screen_pixel(x, y)) &&
           (y == 0 || screen_pixel(x, y - 1) != screen_pixel(x, y));
}

static bool find(const Surface *surface, Point *corner) {
    for (int y = 0; y + surface->height <= SCREEN_HEIGHT; y++) {
        for (int x = 0; x + surface->width <= SCREEN_WIDTH; x++) {
            if (is_corner(x, y) && holds_at(surface, x, y)) {
                *corner = (Point){x, y};
                return true;
            }
        }
    }
    return false;
}

Point screen_await(Session *twin) {
    static Canvas canvas;
    const Picture *picture = drive_look(twin);
    canvas_paint(&canvas, twin->viewport.frame);
    Point corner = {0, 0};
    for (int waited = 0; !find(&canvas.surface, &corner); waited += 10) {
        if (waited > PATIENCE_MS) {
            fail_msg("the screen never showed %s", sight_text(picture));
        }
        usleep(10000);
    }
    return corner;
}

double resident_megabytes(pid_t program) {
    char line[128] = "";
    FILE *file = fopen(phrase("/proc/%d/statm", (int)program).text, "r");
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    return strtod(line + strcspn(line, " "), NULL) * (double)sysconf(_SC_PAGESIZE) / 1e6;
}
