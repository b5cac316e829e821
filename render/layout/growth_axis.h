/* The upright axis of the growth chart: its range, and the round numbers that are marked on it. */
#pragma once

#include "core/base/message.h"
#include "core/scene/scene.h"

enum { MAX_AXIS_MARKS = 7 };

typedef struct {
    double share; /* of the way up */
    Message label;
} AxisMark;

typedef struct {
    ChartScale scale;
    double low, high; /* in moves or, if logarithmic, in powers of ten */
    int count;
    AxisMark marks[MAX_AXIS_MARKS];
} GrowthAxis;

/* An axis that holds `least` to `greatest`, both at least 1, with 3 to MAX_AXIS_MARKS marks at
 * most. */
GrowthAxis growth_axis(ChartScale scale, Count least, Count greatest, int most_marks);

/* How far up it a number is, from 0 to 1. */
double growth_axis_share(const GrowthAxis *axis, Count moves);
