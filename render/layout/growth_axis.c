#include "render/layout/growth_axis.h"

#include <math.h>

#include "core/base/amount.h"
#include "render/measures.h"

/* The least of 1, 2, 5, 10, 20 and so on that covers `span` in so many steps. */
static Count round_step(Count span, int steps) {
    static const unsigned LEADING[] = {1, 2, 5};
    for (Count power = 1;; power *= 10) {
        for (int i = 0; i < LENGTH_OF(LEADING); i++) {
            if (LEADING[i] * power * (unsigned)steps >= span) {
                return LEADING[i] * power;
            }
        }
    }
}

static int power_below(Count value) {
    int power = 0;
    for (; value >= 10; value /= 10) {
        power++;
    }
    return power;
}

static GrowthAxis linear_axis(Count greatest, int most_marks) {
    const Count step = round_step(greatest, most_marks - 1);
    const Count top = (greatest + step - 1) / step * step;
    const int digits = power_below(top) < BRIEF_DIGITS ? BRIEF_DIGITS : 0;
    GrowthAxis axis = {.scale = SCALE_LINEAR, .high = (double)top};
    for (Count moves = 0; moves <= top; moves += step) {
        axis.marks[axis.count++] =
            (AxisMark){growth_axis_share(&axis, moves), amount_count(moves, digits)};
    }
    return axis;
}

static GrowthAxis logarithmic_axis(Count least, Count greatest, int most_marks) {
    const int high = power_below(greatest) + 1;
    const int step = (int)round_step((unsigned)(high - power_below(least)), most_marks - 1);
    const int low = power_below(least) / step * step;
    GrowthAxis axis = {.scale = SCALE_LOG, .low = low, .high = high};
    for (int power = low; power <= high; power += step) {
        axis.marks[axis.count++] =
            (AxisMark){(double)(power - low) / (high - low),
                       high < BRIEF_DIGITS || power == 0
                           ? amount_count(count_power(10, power), BRIEF_DIGITS)
                           : message_verbatim(phrase("10%s", amount_superscript(power).text).text)};
    }
    return axis;
}

GrowthAxis growth_axis(ChartScale scale, Count least, Count greatest, int most_marks) {
    return scale == SCALE_LOG ? logarithmic_axis(least, greatest, most_marks)
                              : linear_axis(greatest, most_marks);
}

double growth_axis_share(const GrowthAxis *axis, Count moves) {
    const double value = axis->scale == SCALE_LOG ? log10((double)moves) : (double)moves;
    return (value - axis->low) / (axis->high - axis->low);
}
