/* One font, ours or the system's: HarfBuzz measures its glyphs, and SDL2_ttf rasterises them. */
#pragma once

#include "render/canvas/masks.h"

/* Text is measured once, at a size where whole units are fine enough. */
enum { UNITS_AN_EM = 2048 };

struct hb_blob_t;

typedef struct Typeface {
    struct Typeface *next; /* for its owner's list */
    uint64_t key;          /* the same for the same font, in any set */
    bool ours;
    int index; /* in its file, as FreeType counts */
    struct hb_blob_t *file;
    struct hb_font_t *shaper;
    void *brush; /* opened for the first glyph drawn */
    int brush_size;
} Typeface;

/* Takes the file. NULL if it has no such OpenType font, or memory runs out. */
Typeface *typeface_open(struct hb_blob_t *file, int index, uint64_t key);
void typeface_close(Typeface *typeface);

/* The character's own glyph, or 0. */
uint32_t typeface_glyph(const Typeface *typeface, uint32_t character);

/* A glyph `size` pixels to the em, with its origin shifted right and down by steps of
 * 1 / SUBPIXELS. The caller owns it. NULL when memory runs out. */
Mask *typeface_rasterise(Typeface *typeface, uint32_t glyph, double size, int shift_x, int shift_y);
