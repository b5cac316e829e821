#include "render/canvas/scripts.h"

#include "core/base/text.h"

static const struct {
    hb_script_t script;
    const char *language;
} LANGUAGES[] = {
    {HB_SCRIPT_ARABIC, "ar"},   {HB_SCRIPT_HEBREW, "he"},   {HB_SCRIPT_DEVANAGARI, "hi"},
    {HB_SCRIPT_BENGALI, "bn"},  {HB_SCRIPT_TAMIL, "ta"},    {HB_SCRIPT_THAI, "th"},
    {HB_SCRIPT_HIRAGANA, "ja"}, {HB_SCRIPT_KATAKANA, "ja"}, {HB_SCRIPT_HANGUL, "ko"},
};

hb_script_t script_of(uint32_t character) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return script == HB_SCRIPT_INHERITED ? HB_SCRIPT_COMMON : script;
}

static const char *language_of(hb_script_t script) {
    for (int i = 0; i < LENGTH_OF(LANGUAGES); i++) {
        if (LANGUAGES[i].script == script) {
            return LANGUAGES[i].language;
        }
    }
    return NULL;
}

static bool is_east_asian_language(const char *tag) {
    return tag && (text_starts_with(tag, "zh") || text_starts_with(tag, "ja") ||
                   text_starts_with(tag, "ko"));
}

/* With their punctuation and full-width forms. */
static bool is_east_asian(uint32_t character) {
    const hb_script_t script = script_of(character);
    return script == HB_SCRIPT_HAN || is_east_asian_language(language_of(script)) ||
           (character >= 0x2E80 && character < 0x3400) ||
           (character >= 0xFF00 && character < 0xFFF0);
}

const char *script_han_language(const char *line, const char *scene_language) {
    for (uint32_t character = 0; (character = utf8_next(&line));) {
        const char *telling = character < 0x80 ? NULL : language_of(script_of(character));
        if (is_east_asian_language(telling)) {
            return telling;
        }
    }
    return is_east_asian_language(scene_language) ? scene_language : "zh-CN";
}

const char *script_language(uint32_t character, const char *han_language,
                            const char *scene_language) {
    const char *own = language_of(script_of(character));
    return own ? own : is_east_asian(character) ? han_language : scene_language;
}

const char *script_package(uint32_t character) {
    const hb_script_t script = script_of(character);
    if (script == HB_SCRIPT_UNKNOWN || character_is_unsafe(character)) {
        return NULL;
    }
    if (is_east_asian(character)) {
        return character < 0x20000 ? "fonts-noto-cjk" : "fonts-hanazono";
    }
    const bool pictograph = (character >= 0x2600 && character < 0x27C0) ||
                            (character >= 0x1F000 && character < 0x1FB00);
    return pictograph ? "fonts-symbola" : "fonts-noto-core";
}
