/* Writing systems: which one a character belongs to, and whose fonts suit it. */
#pragma once

#include <hb.h>

/* HB_SCRIPT_COMMON for what several share, such as punctuation. */
hb_script_t script_of(uint32_t character);

/* The language whose fonts suit a character of `line`, in a scene in `language`. Chinese, Japanese
 * and Korean draw the same characters differently: kana or hangul in the line decide, then the
 * scene, and otherwise it is Simplified Chinese. */
const char *script_language(uint32_t character, const char *line, const char *language);

/* The package of Debian and Ubuntu that has a font with the character, or NULL. */
const char *script_package(uint32_t character);
