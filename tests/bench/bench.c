#include "tests/bench/bench.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static bool missed;

double bench_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int compare_samples(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double bench_percentile(double *samples, size_t count, double percent) {
    qsort(samples, count, sizeof *samples, compare_samples);
    const size_t rank = (size_t)ceil((double)count * percent / 100);
    return samples[rank > 0 ? rank - 1 : 0];
}

static void print_measured(const char *what, double measured, const char *unit) {
    printf("%-60s %10.*f %-10s", what, measured < 100 ? 2 : 0, measured, unit);
}

static void print_verdict(const char *relation, double limit, bool met) {
    printf(" %s %-8g %s\n", relation, limit, met ? "ok" : "MISS");
    fflush(stdout);
    missed |= !met;
}

void bench_at_most(const char *what, double measured, double most, const char *unit) {
    print_measured(what, measured, unit);
    print_verdict("<=", most, measured <= most);
}

void bench_at_least(const char *what, double measured, double least, const char *unit) {
    print_measured(what, measured, unit);
    print_verdict(">=", least, measured >= least);
}

void bench_note(const char *what, double measured, const char *unit) {
    print_measured(what, measured, unit);
    putchar('\n');
    fflush(stdout);
}

int bench_status(void) {
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
