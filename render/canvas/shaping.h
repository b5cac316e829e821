/* One line of text in any script, set as glyphs. Lengths are in ems, from the line's left end. */
#pragma once

#include "render/canvas/direction.h"
#include "render/canvas/fonts.h"

/* A line is drawn as it was measured if its `Op` has the same three. */
typedef struct {
    Face face;
    bool tabular; /* digits get equal widths */
    Direction direction;
} Lettering;

/* A grapheme and its room. The caret before it stands at `x`, or at `x + width` if it reads from
 * right to left. The graphemes of a ligature share its width, and an invisible one has none. */
typedef struct {
    int start, end; /* bytes */
    float x, width;
    bool right_to_left;
} Cluster;

typedef struct {
    Typeface *typeface;
    uint32_t id;
    float x, y;     /* y is down from the baseline */
    int start, end; /* the bytes that it shows, which neighbours may share */
    bool right_to_left;
} ShapedGlyph;

typedef struct {
    double width;
    int cluster_count, glyph_count;
    const Cluster *clusters;   /* in the text's order, up to MOST_GRAPHEMES */
    const ShapedGlyph *glyphs; /* from left to right */
} ShapedLine;

/* A character that no font has is a box. The result belongs to `fonts`, and lasts only until they
 * next shape, measure or draw a line. When memory runs out, it is empty. */
const ShapedLine *shape_line(Fonts *fonts, const char *text, Lettering lettering);
