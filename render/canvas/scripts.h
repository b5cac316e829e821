/* Writing systems: which one a character belongs to, and whose fonts suit it. */
#pragma once

#include <hb.h>

/* HB_SCRIPT_COMMON for what several share, such as punctuation. */
hb_script_t script_of(uint32_t character);

/* Chinese, Japanese and Korean draw the same characters differently. This is whose way a line
 * takes: its kana or hangul decide, then the scene's language, and otherwise Simplified Chinese. */
const char *script_han_language(const char *line, const char *scene_language);

/* The language whose fonts suit a character: its script's own, or one of these two. */
const char *script_language(uint32_t character, const char *han_language,
                            const char *scene_language);

/* The package of Debian and Ubuntu that has a font with the character, or NULL. */
const char *script_package(uint32_t character);
