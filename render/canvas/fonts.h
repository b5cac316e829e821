/* The typefaces that text is set in: our own first, and the system's for what those lack. */
#pragma once

#include "render/canvas/line_cache.h"
#include "render/canvas/typeface.h"

typedef enum { FACE_REGULAR, FACE_BOLD, FACE_MONO, FACE_ITALIC, FACE_BOLD_ITALIC, FACE_COUNT } Face;

/* The height of capitals and digits, in ems. */
#define CAP_HEIGHT 0.727

/* One thread at a time may use a set, and only the main thread may create or destroy one. */
typedef struct Fonts Fonts;

/* NULL when memory runs out. */
Fonts *fonts_create(void);
void fonts_destroy(Fonts *fonts);

/* The language that text is shaped for: a tag such as "zh-CN" that outlives the set. It is "en" at
 * first, and after NULL. */
void fonts_set_language(Fonts *fonts, const char *language);
const char *fonts_language(const Fonts *fonts);

Typeface *fonts_own(Fonts *fonts, Face face);

/* The typeface for a grapheme of `length` bytes, or NULL if none has it. Only one that our own
 * lack has the system's looked up, as fonts for `language`. */
Typeface *fonts_choose(Fonts *fonts, Face face, const char *language, const char *grapheme,
                       size_t length);

/* The first visible character of `text` that shows as a box, or 0. */
uint32_t fonts_missing(Fonts *fonts, const char *text);

/* What is added between two characters in one of our faces, in ems. */
double fonts_kerning(Fonts *fonts, Face face, uint32_t first, uint32_t second);

/* Where shaping keeps its lines, which point to this set's typefaces. */
LineCache *fonts_lines(Fonts *fonts);
