/* The real window under Weston, whose two outputs are windows on the virtual X screen: the left one
 * at scale 2 and the right one at scale 1. It must show the very pixels of a session that is laid
 * out for its size in points, which a blurred or shrunken picture cannot. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/e2e/screen.h"

/* In points. */
enum { OUTPUT_WIDTH = 630, OUTPUT_HEIGHT = 500, WIDTH = 480, HEIGHT = 300 };
/* In pixels of the X screen. */
enum { LEFT_END = 2 * OUTPUT_WIDTH, RIGHT_OUTPUT = LEFT_END + 20, DESKTOP_COLOR = 0x0000FF };

static pid_t weston, program;

static void write_settings(void) {
    FILE *file = fopen(scratch_path("weston.ini").text, "w");
    assert_non_null(file);
    fprintf(file,
            "[shell]\npanel-position=none\nstartup-animation=none\nbackground-color=0xFF%06X\n",
            (unsigned)DESKTOP_COLOR);
    for (int i = 1; i <= 2; i++) {
        fprintf(file, "[output]\nname=X%d\nmode=%dx%d\nscale=%d\n", i, OUTPUT_WIDTH, OUTPUT_HEIGHT,
                3 - i);
    }
    fclose(file);
}

static int start_weston(void **state) {
    (void)state;
    screen_start();
    write_settings();
    setenv("XDG_RUNTIME_DIR", scratch_path(".").text, 1);
    weston = screen_spawn("exec weston --backend=x11-backend.so --use-pixman --output-count=2 "
                          "--config=\"$XDG_RUNTIME_DIR/weston.ini\" --socket=weston --idle-time=0 "
                          ">/dev/null 2>&1");
    for (int waited = 0; screen_pixel(100, 100) != DESKTOP_COLOR ||
                         screen_pixel(LEFT_END - 1, 100) != DESKTOP_COLOR;
         waited++) {
        assert_true(waited < 3000);
        usleep(10000);
    }
    screen_do("search --class weston windowmove %%2 %d 0 windowfocus --sync %%1", RIGHT_OUTPUT);
    return 0;
}

static void stop(pid_t *process) {
    if (*process) {
        kill(*process, SIGTERM);
        waitpid(*process, NULL, 0);
        *process = 0;
    }
}

static int stop_weston(void **state) {
    (void)state;
    stop(&program);
    stop(&weston);
    return 0;
}

/* Weston draws the pointer, so it waits in an output's last corner. */
static void rest_pointer(int scale) {
    screen_do("mousemove %d %d", scale == 2 ? LEFT_END - 4 : RIGHT_OUTPUT + OUTPUT_WIDTH - 2,
              scale * (OUTPUT_HEIGHT - 2));
}

/* The libraries that SDL loads keep some memory to the end. */
static void launch(const char *options) {
    program =
        screen_spawn(phrase("unset DISPLAY; WAYLAND_DISPLAY=weston ASAN_OPTIONS=detect_leaks=0 "
                            "exec '%s' %s",
                            HANOI_BINARY, options)
                         .text);
}

static void quit(void) {
    int status = -1;
    screen_do("key ctrl+q");
    waitpid(program, &status, 0);
    program = 0;
    assert_int_equal(status, 0);
}

static Session *open_twin(const char *options, int width, int height, int scale) {
    Session *twin = drive_open("--size %dx%d %s", width * scale, height * scale, options);
    twin->viewport.frame->density = scale;
    return twin;
}

static Point await(const char *options, int width, int height, int scale) {
    Session *twin = open_twin(options, width, height, scale);
    const Point corner = screen_await(twin);
    session_destroy(twin);
    return corner;
}

static void drag(Point from, Point to) {
    screen_do("mousemove %.0f %.0f sleep 0.1 mousedown 1 sleep 0.2 mousemove %.0f %.0f sleep 0.2 "
              "mouseup 1",
              from.x, from.y, to.x, to.y);
}

static void move_window(Point from, Point to) {
    screen_do("keydown super");
    drag(from, to);
    screen_do("keyup super");
}

static void scrub(const char *options, Point corner, int scale, double share) {
    Session *map = open_twin(options, WIDTH, HEIGHT, scale);
    const Point from = drive_slider_place(map, TARGET_TIMELINE, 0.1);
    const Point to = drive_slider_place(map, TARGET_TIMELINE, share);
    drag((Point){corner.x + from.x, corner.y + from.y}, (Point){corner.x + to.x, corner.y + to.y});
    rest_pointer(scale);
    session_destroy(map);
}

static void a_window_is_sharp_and_keeps_its_size_from_scale_1_to_2(void **state) {
    (void)state;
    rest_pointer(1);
    launch(phrase("--size %dx%d -n 3", WIDTH, HEIGHT).text);
    Point corner = await("-n 3", WIDTH, HEIGHT, 1);
    assert_true(corner.x >= RIGHT_OUTPUT);
    scrub("-n 3", corner, 1, 13.0 / 26);
    await("-n 3 --at 13", WIDTH, HEIGHT, 1);

    /* Weston 10 does not tell a dragged window that it has left its first output, so the way back
     * would stay at scale 2. A drag ends at its output's edge, so the window crosses in two. */
    move_window((Point){corner.x + WIDTH - 20, corner.y + 20}, (Point){RIGHT_OUTPUT + 20, 100});
    move_window((Point){LEFT_END - 20, 200}, (Point){LEFT_END - 220, 200});
    rest_pointer(2);
    corner = await("-n 3 --at 13", WIDTH, HEIGHT, 2);
    scrub("-n 3 --at 13", corner, 2, 20.0 / 26);
    await("-n 3 --at 20", WIDTH, HEIGHT, 2);
    screen_do("key --delay 100 plus c g 1 2 Return");
    await("-n 4 --show code --at 12", WIDTH, HEIGHT, 2);
    quit();
}

static void the_audience_has_a_sharp_picture_on_either_output(void **state) {
    (void)state;
    rest_pointer(2);
    launch("-n 3 --presenter");
    assert_int_equal(await("-n 3 --present", OUTPUT_WIDTH, OUTPUT_HEIGHT, 1).x, RIGHT_OUTPUT);
    screen_do("key shift+F11");
    rest_pointer(1);
    assert_int_equal(await("-n 3 --present", OUTPUT_WIDTH, OUTPUT_HEIGHT, 2).x, 0);
    quit();
}

#define UNDER_WESTON(test) cmocka_unit_test_setup_teardown(test, start_weston, stop_weston)

RUN_TESTS(UNDER_WESTON(a_window_is_sharp_and_keeps_its_size_from_scale_1_to_2),
          UNDER_WESTON(the_audience_has_a_sharp_picture_on_either_output))
