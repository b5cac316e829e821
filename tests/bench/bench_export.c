/* `hanoi export x.mp4 -n 3 --hold 0` against ffmpeg alone, encoding the same frames from a raw file
 * with the same arguments. A stand-in encoder records both; the frames take 2.4 GB of disk. */
#include <stdlib.h>
#include <sys/resource.h>

#include "tests/app/run.h"
#include "tests/bench/bench.h"

enum { FRAMES = 780, FRAME_BYTES = 1920 * 1080 * 3 / 2, ROUNDS = 5 };

#define EXPORT "hanoi export x.mp4 --force -n 3 --hold 0"

static const char RECORDER[] =
    "#!/bin/sh\n"
    "cat > \"$FRAMES\"\n"
    "for out; do :; done\n"
    "echo x > \"${out#file:}\"\n"
    "echo ffmpeg \"$@\" | sed 's/pipe:0/frames.yuv/; s/file:.*/y.mp4/' > alone\n";

static void record(const char *frames, const char *options) {
    assert_int_equal(
        run("FRAMES=%s PATH=\"$PWD/recorder:$PATH\" " EXPORT " %s", frames, options)->status, 0);
}

/* Of the largest program so far. */
static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static double frames_a_second(const char *command) {
    const double start = bench_now();
    assert_int_equal(run("%s", command)->status, 0);
    return FRAMES / (bench_now() - start);
}

int main(void) {
    run("mkdir recorder");
    scratch_write_text("recorder/ffmpeg", RECORDER);
    run("chmod +x recorder/ffmpeg");

    record("/dev/null", "");
    const double short_video = peak_megabytes();
    record("/dev/null", "--duration 130");
    bench_note("export: memory, without the encoder's", short_video, "MB");
    bench_at_most("export: more memory for ten times the frames", peak_megabytes() - short_video, 5,
                  "MB");

    record("frames.yuv", "");
    assert_int_equal(strtoull(run("sync frames.yuv; wc -c < frames.yuv")->out, NULL, 10),
                     1ULL * FRAMES * FRAME_BYTES);
    double ours[ROUNDS];
    double alone[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = frames_a_second(EXPORT);
        alone[round] = frames_a_second("sh alone");
    }
    assert_int_equal(run("cmp x.mp4 y.mp4")->status, 0);
    /* The best round of each is the one that other programs disturbed least. */
    const double our_rate = bench_percentile(ours, ROUNDS, 100);
    const double rate_alone = bench_percentile(alone, ROUNDS, 100);
    bench_note("export: 1920x1080 MP4", our_rate, "frames/s");
    bench_note("export: ffmpeg alone", rate_alone, "frames/s");
    bench_at_least("export: rate against ffmpeg alone", 100 * our_rate / rate_alone, 85, "%");
    return bench_status();
}
