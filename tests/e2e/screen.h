/* The real program on a virtual X screen of its own, which lasts until the test program ends. */
#pragma once

#include <sys/types.h>

#include "tests/app/driver.h"
#include "tests/app/run.h"

enum { SCREEN_WIDTH = 1920, SCREEN_HEIGHT = 1080 };

/* Starts the screen if need be, and sets DISPLAY. There is no window manager. */
void screen_start(void);

/* Ends it, under whatever is running there. */
void screen_stop(void);

/* The pixel that is on the screen now, as 0xRRGGBB. */
uint32_t screen_pixel(int x, int y);

/* Starts a shell command, and does not wait for it. */
pid_t screen_spawn(const char *command);

/* Starts hanoi with a window that fills the screen, and returns once its first frame shows. */
pid_t screen_launch(const char *options);

/* The same, with the keyboard's focus and the pointer out of the way. */
pid_t screen_launch_focused(const char *options);

/* Quits it by the keyboard, and asserts that it ends with status 0. */
void screen_quit(pid_t program);

/* Runs xdotool. */
void screen_do(const char *format, ...) PRINTF_LIKE(1, 2);

/* Waits until the screen holds exactly what this session would draw, and fails if it never does.
 * Returns its top left corner. */
Point screen_await(Session *twin);

/* Megabytes of a process that are resident now. */
double resident_megabytes(pid_t program);
