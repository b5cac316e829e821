#include "render/canvas/vector_text.h"

#include <cairo-ft.h>
#include <hb.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "render/canvas/characters.h"

enum { BATCH_GLYPHS = 128, BATCH_BYTES = 1024, CLUSTER_BYTES = 64 };

/* Cairo keeps a face in its caches after we let go of it, and so is the one to free this. */
struct VectorFont {
    VectorFont *next;
    uint64_t key;
    hb_blob_t *file;
    FT_Library library;
    cairo_font_face_t *face;
};

/* Neighbouring glyphs of one typeface, with their text. */
typedef struct {
    int glyph_count, cluster_count, text_size;
    cairo_glyph_t glyphs[BATCH_GLYPHS];
    cairo_text_cluster_t clusters[BATCH_GLYPHS];
    char text[BATCH_BYTES];
} Batch;

static void font_free(void *data) {
    VectorFont *font = data;
    FT_Done_FreeType(font->library);
    hb_blob_destroy(font->file);
    free(font);
}

/* Cairo misreads the subroutines of some fonts as it copies their glyphs into a PDF, and aborts on
 * some Korean text. A font that counts as synthesised is rebuilt from its outlines instead, and a
 * flag with no meaning makes it count as one without changing its look. */
static void embed_from_outlines(cairo_font_face_t *face) {
    enum { NO_EFFECT = 1 << 30 };
    cairo_ft_font_face_set_synthesize(face, NO_EFFECT);
}

static VectorFont *font_open(const Typeface *typeface) {
    static const cairo_user_data_key_t OWNER;
    VectorFont *font = malloc(sizeof *font);
    if (!font) {
        return NULL;
    }
    *font = (VectorFont){.key = typeface->key, .file = hb_blob_reference(typeface->file)};
    unsigned size = 0;
    const FT_Byte *data = (const FT_Byte *)hb_blob_get_data(font->file, &size);
    FT_Face outlines = NULL;
    if (FT_Init_FreeType(&font->library) == 0 &&
        FT_New_Memory_Face(font->library, data, (FT_Long)size, typeface->index, &outlines) == 0) {
        font->face = cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING);
        if (!typeface->ours) {
            embed_from_outlines(font->face);
        }
        if (cairo_font_face_set_user_data(font->face, &OWNER, font, font_free) ==
            CAIRO_STATUS_SUCCESS) {
            return font;
        }
        cairo_font_face_destroy(font->face);
    }
    font_free(font);
    return NULL;
}

static const VectorFont *font_for(VectorFont **opened, const Typeface *typeface) {
    VectorFont *font = *opened;
    while (font && font->key != typeface->key) {
        font = font->next;
    }
    if (!font && (font = font_open(typeface))) {
        font->next = *opened;
        *opened = font;
    }
    return font;
}

void vector_fonts_destroy(VectorFont *opened) {
    while (opened) {
        cairo_font_face_t *face = opened->face;
        opened = opened->next;
        cairo_font_face_destroy(face);
    }
}

/* Readers of a PDF turn right-to-left text round character by character, even within a ligature.
 * Cairo fails the whole document over a bad byte or a noncharacter. */
static int copy_searchable(char *out, const char *text, ShapedGlyph glyph) {
    uint32_t kept[CLUSTER_BYTES / sizeof(uint32_t)];
    int count = 0;
    for (const char *next = text + glyph.start;
         next < text + glyph.end && count < LENGTH_OF(kept);) {
        const uint32_t character = utf8_next(&next);
        kept[count] = character_is_noncharacter(character) ? UTF8_INVALID : character;
        count += !character_is_invisible(character);
    }
    size_t used = 0;
    for (int i = 0; i < count; i++) {
        used += utf8_put(kept[glyph.right_to_left ? count - 1 - i : i], out + used);
    }
    return (int)used;
}

/* Takes as many of the `count` glyphs as go together, and at least one. */
static void fill(Batch *batch, const ShapedGlyph *glyphs, int count, const Op *op,
                 const char *text) {
    batch->glyph_count = batch->cluster_count = batch->text_size = 0;
    for (int i = 0; i < count && i < BATCH_GLYPHS && glyphs[i].typeface == glyphs->typeface; i++) {
        if (i == 0 || glyphs[i].start != glyphs[i - 1].start) {
            if (batch->text_size + CLUSTER_BYTES > BATCH_BYTES) {
                return;
            }
            const int size = copy_searchable(batch->text + batch->text_size, text, glyphs[i]);
            batch->clusters[batch->cluster_count++] = (cairo_text_cluster_t){size, 0};
            batch->text_size += size;
        }
        batch->clusters[batch->cluster_count - 1].num_glyphs++;
        batch->glyphs[batch->glyph_count++] =
            (cairo_glyph_t){glyphs[i].id, op->bounds.x + glyphs[i].x * op->size,
                            rect_bottom(op->bounds) + glyphs[i].y * op->size};
    }
}

static void show(cairo_t *cairo, const Batch *batch) {
    if (cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE) {
        /* As text, Cairo would move each glyph to a whole pixel. */
        cairo_glyph_path(cairo, batch->glyphs, batch->glyph_count);
        cairo_fill(cairo);
    } else {
        cairo_show_text_glyphs(cairo, batch->text, batch->text_size, batch->glyphs,
                               batch->glyph_count, batch->clusters, batch->cluster_count, 0);
    }
}

bool vector_text_draw(cairo_t *cairo, VectorFont **opened, const Picture *picture, const Op *op,
                      Fonts *fonts) {
    const ShapedLine *line = picture_shape(picture, op, fonts);
    Batch batch;
    cairo_set_font_size(cairo, op->size);
    for (int i = 0; i < line->glyph_count; i += batch.glyph_count) {
        const VectorFont *font = font_for(opened, line->glyphs[i].typeface);
        if (!font) {
            return false;
        }
        cairo_set_font_face(cairo, font->face);
        fill(&batch, line->glyphs + i, line->glyph_count - i, op, picture_text_of(picture, op));
        show(cairo, &batch);
    }
    return true;
}
