/* What the benchmarks share: a clock, percentiles, and one line for each figure. */
#pragma once

#include <stddef.h>

/* Seconds on a clock that never goes back. */
double bench_now(void);

/* The sample that `percent` of all samples do not exceed. Sorts `samples`. */
double bench_percentile(double *samples, size_t count, double percent);

/* Each prints "what, measured, floor, ok or MISS". */
void bench_at_most(const char *what, double measured, double most, const char *unit);
void bench_at_least(const char *what, double measured, double least, const char *unit);

/* Prints a figure that has no floor. */
void bench_note(const char *what, double measured, const char *unit);

/* What main returns: 1 after any miss, else 0. */
int bench_status(void);
