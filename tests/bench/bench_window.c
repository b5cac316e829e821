/* The real window on a virtual screen: its launch, its rest and its memory. */
#include <unistd.h>

#include "tests/bench/bench.h"
#include "tests/e2e/screen.h"

typedef struct {
    double seconds; /* on a processor */
    double wakings;
} Usage;

static Usage usage_of(pid_t program) {
    char *rest = NULL;
    const double nanoseconds = strtod(run("cat /proc/%d/schedstat", (int)program)->out, &rest);
    strtod(rest, &rest);
    return (Usage){nanoseconds / 1e9, strtod(rest, NULL)};
}

static void measure_launch(const char *language) {
    enum { LAUNCHES = 9 };
    double samples[LAUNCHES];
    for (int i = 0; i < LAUNCHES; i++) {
        const double began = bench_now();
        const pid_t program = screen_launch(phrase("--lang %s", language).text);
        samples[i] = 1000 * (bench_now() - began);
        screen_quit(program);
    }
    bench_at_most(phrase("launch to first frame, in %s", language).text,
                  bench_percentile(samples, LAUNCHES, 50), 150, "ms");
}

static void measure_rest(void) {
    enum { SECONDS = 5 };
    const pid_t program = screen_launch("");
    sleep(4);
    const Usage before = usage_of(program);
    sleep(SECONDS);
    const Usage after = usage_of(program);
    bench_at_most("paused, processor", 100 * (after.seconds - before.seconds) / SECONDS, 1, "%");
    bench_at_most("paused, times woken (so frames drawn)", after.wakings - before.wakings, 0, "");
    screen_quit(program);
}

/* The stored move lists are largest at 12 disks for adjacent-only, and at 20 for classic. */
static void measure_memory(const char *language, double allowed) {
    static const int DISKS[] = {4, 7, 12, 20, 64};
    double most = 0;
    for (int i = 0; i < LENGTH_OF(DISKS); i++) {
        const pid_t program =
            screen_launch(phrase("--lang %s -n %d --show code,moves,graph,counter --sync progress "
                                 "--play --duration 3",
                                 language, DISKS[i])
                              .text);
        for (int tenth = 0; tenth < 35; tenth++) {
            usleep(100000);
            most = max_of(most, resident_megabytes(program));
        }
        screen_quit(program);
    }
    bench_at_most(phrase("resident memory, 1920x1080, all views, in %s", language).text, most,
                  allowed, "MB");
}

int main(void) {
    screen_start();
    measure_launch("en");
    measure_launch("zh");
    measure_rest();
    measure_memory("en", 45);
    measure_memory("zh", 60);
    return bench_status();
}
