/* The fonts installed on this machine, found through Fontconfig. */
#pragma once

#include "render/canvas/typeface.h"

typedef struct SystemFonts SystemFonts;

/* Reads Fontconfig's settings and cache, which takes a while. NULL on failure. */
SystemFonts *system_fonts_create(void);
void system_fonts_destroy(SystemFonts *fonts);

/* The best sans-serif font for a language such as "zh-CN" among those that have all the characters,
 * or NULL. It lasts as long as the set. */
Typeface *system_fonts_find(SystemFonts *fonts, const char *language, bool bold,
                            const uint32_t *characters, int count);
