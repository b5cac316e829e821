#include "render/widgets/field_strip.h"

#include "render/canvas/geometry.h"

/* In ems: clusters nearer than this touch. */
static const double TOUCHING = 1e-3;

/* In ems: what lost kerning may add to a strip. The field's padding has room for it. */
static const double SLACK = 0.25;

static void shape_between(FieldStrip *strip, FieldRows rows, const FieldRow *row, int first,
                          int last) {
    strip->direction = row->direction;
    strip->first = row->offset[first];
    strip->last = row->offset[last];
    const size_t end = last == row->last ? row->end : strip->last;
    text_format(strip->text, sizeof strip->text, "%.*s", (int)(end - strip->first),
                rows.text + strip->first);
    strip->line = shape_line(rows.fonts, strip->text, (Lettering){.direction = row->direction});
}

void field_strip_from(FieldStrip *strip, FieldRows rows, const FieldRow *row, int first,
                      double room) {
    int last = first;
    while (last < row->last && row->along[last + 1] - row->along[first] <= room) {
        last++;
    }
    shape_between(strip, rows, row, first, last);
    /* An Arabic letter widens where its word is cut off. A wrapped row must show whole. */
    while (rows.width == INFINITY && last > first && strip->line->width > room + SLACK) {
        shape_between(strip, rows, row, first, --last);
    }
    strip->left = row->direction == DIRECTION_RTL ? room - strip->line->width : 0;
}

static size_t start_of(const FieldStrip *strip, int index) {
    return index < strip->line->cluster_count
               ? strip->first + (size_t)strip->line->clusters[index].start
               : strip->last;
}

/* Beyond each end lies an empty one that reads as the paragraph does. */
static Cluster cluster_at(const FieldStrip *strip, int index) {
    const ShapedLine *line = strip->line;
    if (index >= 0 && index < line->cluster_count) {
        return line->clusters[index];
    }
    const bool backwards = strip->direction == DIRECTION_RTL;
    return (Cluster){.x = (index < 0) == backwards ? (float)line->width : 0,
                     .right_to_left = backwards};
}

/* Where two directions meet, the caret keeps to the paragraph's, so each place has its own spot. */
static double x_before(const FieldStrip *strip, int index) {
    const Cluster next = cluster_at(strip, index);
    if (next.right_to_left == (strip->direction == DIRECTION_RTL)) {
        return strip->left + next.x + (next.right_to_left ? next.width : 0);
    }
    const Cluster previous = cluster_at(strip, index - 1);
    return strip->left + previous.x + (previous.right_to_left ? 0 : previous.width);
}

static int index_of(const FieldStrip *strip, size_t offset) {
    int index = 0;
    while (index < strip->line->cluster_count && start_of(strip, index) < offset) {
        index++;
    }
    return index;
}

double field_strip_x(const FieldStrip *strip, size_t offset) {
    return x_before(strip, index_of(strip, offset));
}

size_t field_strip_offset(const FieldStrip *strip, double x) {
    const int last = index_of(strip, strip->last);
    int best = 0;
    for (int i = 1; i <= last; i++) {
        best = fabs(x_before(strip, i) - x) <= fabs(x_before(strip, best) - x) ? i : best;
    }
    return start_of(strip, best);
}

static double distance_to(const FieldStrip *strip, int index, double x) {
    const Cluster cluster = cluster_at(strip, index);
    return fabs(strip->left + cluster.x + cluster.width / 2 - x) - cluster.width / 2;
}

size_t field_strip_character(const FieldStrip *strip, double x) {
    int best = 0;
    for (int i = 1; i < strip->line->cluster_count; i++) {
        best = distance_to(strip, i, x) <= distance_to(strip, best, x) ? i : best;
    }
    return start_of(strip, best);
}

bool field_strip_take(const FieldStrip *strip, TextSpan *rest, double *left, double *right) {
    const int first = index_of(strip, rest->first);
    const int end = index_of(strip, rest->end);
    *left = *right = strip->left + cluster_at(strip, first).x;
    for (int i = first; i < end; i++) {
        const Cluster cluster = cluster_at(strip, i);
        const double x = strip->left + cluster.x;
        if (x > *right + TOUCHING || x + cluster.width < *left - TOUCHING) {
            break;
        }
        *left = min_of(*left, x);
        *right = max_of(*right, x + cluster.width);
        rest->first = strip->first + (size_t)cluster.end;
    }
    return first < end;
}
