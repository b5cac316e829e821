#include "render/canvas/text_breaks.h"

#include <SDL.h>
#include <linebreak.h>
#include <string.h>
#include <utf8proc.h>

#include "core/base/text.h"

enum { FIRST_FLAG_LETTER = 0x1F1E6, LAST_FLAG_LETTER = 0x1F1FF, LONG_IDEOGRAPH = 0x20000 };

/* The viramas that join consonants, a rule that utf8proc knows only from version 2.9. */
static bool forms_conjunct(uint32_t before, uint32_t after) {
    const bool virama = before == 0x094D || before == 0x09CD || before == 0x0ACD ||
                        before == 0x0B4D || before == 0x0C4D || before == 0x0D4D;
    return virama && after >> 7 == before >> 7 &&
           utf8proc_category((int32_t)after) == UTF8PROC_CATEGORY_LO;
}

size_t grapheme_after(const char *text, size_t offset) {
    const char *cursor = text + offset;
    int32_t state = 0;
    for (uint32_t before = utf8_next(&cursor);;) {
        const size_t end = (size_t)(cursor - text);
        const uint32_t after = utf8_next(&cursor);
        if (after == 0 || (before < 0x80 && after < 0x80) ||
            (utf8proc_grapheme_break_stateful((int32_t)before, (int32_t)after, &state) &&
             !forms_conjunct(before, after))) {
            return end;
        }
        before = after;
    }
}

size_t grapheme_before(const char *text, size_t offset) {
    size_t start = 0;
    for (size_t end = 0; end < offset && text[end]; end = grapheme_after(text, end)) {
        start = end;
    }
    return start;
}

static void load_break_table(void) {
    static SDL_SpinLock lock;
    static bool loaded;
    SDL_AtomicLock(&lock);
    if (!loaded) {
        init_linebreak();
        loaded = true;
    }
    SDL_AtomicUnlock(&lock);
}

/* The alphabets before Thai, the punctuation and signs that go with them, and hangul. */
static bool is_parted_by_spaces(uint32_t character) {
    return character < 0x0E00 || (character >= 0x1E00 && character < 0x2000) ||
           (character >= 0x2010 && character < 0x2C00) ||
           (character >= 0xAC00 && character < 0xD7A4);
}

/* Whether all that remains is one grapheme and some punctuation, too little for a line. */
static bool is_last_character(const char *rest) {
    rest += grapheme_after(rest, 0);
    for (uint32_t character = 0; (character = utf8_next(&rest));) {
        if (utf8proc_category_string((int32_t)character)[0] != 'P') {
            return false;
        }
    }
    return true;
}

/* libunibreak 1.1 aborts on a flag and on U+FFFF, and can read either into bad bytes. Each gets a
 * stand-in of the same length; a flag's is an ideograph, which wraps alike. */
static void copy_harmless(const char *text, size_t length, char *out) {
    memcpy(out, text, length);
    for (const char *next = text; next < text + length;) {
        const char *start = next;
        char *place = out + (start - text);
        const uint32_t character = utf8_next(&next);
        if (character == UTF8_INVALID && next == start + 1) {
            *place = '?';
        } else if (character >= FIRST_FLAG_LETTER && character <= LAST_FLAG_LETTER) {
            utf8_put(LONG_IDEOGRAPH, place);
        } else if (character == 0xFFFF) {
            utf8_put(UTF8_INVALID, place);
        }
    }
}

void line_breaks_find(const char *text, size_t length, bool *may_start) {
    char harmless[MOST_WRAPPED_BYTES];
    copy_harmless(text, length, harmless);
    /* libunibreak's verdict on what follows each byte; the answers overwrite it. */
    char *verdicts = (char *)may_start;
    load_break_table();
    set_linebreaks_utf8((const utf8_t *)harmless, length, NULL, verdicts);
    bool allowed = false;
    uint32_t before = 0;
    for (size_t start = 0; start < length;) {
        const char *cursor = text + start;
        const uint32_t first = utf8_next(&cursor);
        const size_t next = grapheme_after(text, start);
        const size_t end = next > start && next < length ? next : length;
        const bool in_word =
            before > ' ' && is_parted_by_spaces(before) && is_parted_by_spaces(first);
        const bool starts =
            allowed && !in_word && (before == ' ' || !is_last_character(text + start));
        allowed = verdicts[end - 1] <= LINEBREAK_ALLOWBREAK;
        memset(may_start + start, 0, end - start);
        may_start[start] = starts;
        before = first;
        start = end;
    }
}
