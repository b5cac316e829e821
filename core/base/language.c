#include "core/base/language.h"

#include <string.h>

#include "core/base/text.h"

int language_count(void) {
    int count = 0;
    while (TRANSLATIONS[count]) {
        count++;
    }
    return count + 1;
}

const Language *language_at(int index) {
    return index == 0 ? NULL : TRANSLATIONS[index - 1];
}

const char *language_tag(const Language *language) {
    return language ? language->tag : "en";
}

/* "de-at-" for "de_AT.UTF-8", so that every part ends alike. Empty if it is no tag. */
static Phrase parts_of(const char *name) {
    Phrase parts = phrase("%.*s-", (int)strcspn(name, ".@"), name);
    for (char *at = parts.text; *at; at++) {
        *at = (char)(*at == '_' ? '-' : *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    const size_t plain = strspn(parts.text, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return parts.text[plain] || strstr(parts.text, "--") ? (Phrase){""} : parts;
}

/* Plain "zh" is Simplified Chinese, which is not what these regions read. */
static bool is_traditional_chinese(const char *parts) {
    const bool by_region = strstr(parts, "-tw-") || strstr(parts, "-hk-") || strstr(parts, "-mo-");
    return text_starts_with(parts, "zh-") &&
           (strstr(parts, "-hant-") || (by_region && !strstr(parts, "-hans-")));
}

bool language_find(const char *name, const Language **language) {
    const Phrase wanted = parts_of(name);
    size_t longest = 0;
    for (int i = 0; i < language_count(); i++) {
        const Phrase offered = parts_of(language_tag(language_at(i)));
        const size_t length = strlen(offered.text);
        if (length > longest && text_starts_with(wanted.text, offered.text) &&
            is_traditional_chinese(wanted.text) == is_traditional_chinese(offered.text)) {
            longest = length;
            *language = language_at(i);
        }
    }
    return longest > 0;
}

const char *language_name(const Language *language) {
    return translate(language, IN_CONTEXT("your language's name for itself", "English"));
}

const char *language_thousands(const Language *language) {
    return translate(language, IN_CONTEXT("between thousands", ","));
}

const char *language_point(const Language *language) {
    return translate(language, IN_CONTEXT("before decimals", "."));
}

/* A .mo file has two tables, of originals in sorted order and of their translations. The build
 * makes it, so it is trusted. The C library's gettext cannot read one from memory, and keeps one
 * language for the whole process. */
enum { MO_COUNT_AT = 8, MO_ORIGINALS_AT = 12, MO_TRANSLATIONS_AT = 16, MO_ENTRY_SIZE = 8 };

typedef struct {
    const char *text; /* plural forms follow one another, each with its terminator */
    size_t length;
} Entry;

static size_t word_at(const unsigned char *at) {
    return (size_t)at[0] | (size_t)at[1] << 8 | (size_t)at[2] << 16 | (size_t)at[3] << 24;
}

static Entry entry_at(const unsigned char *catalogue, size_t table_at, size_t index) {
    const unsigned char *entry = catalogue + word_at(catalogue + table_at) + MO_ENTRY_SIZE * index;
    return (Entry){(const char *)catalogue + word_at(entry + 4), word_at(entry)};
}

static Entry find_translation(const Language *language, const char *text) {
    size_t low = 0;
    /* The empty text's entry is the catalogue's header. */
    size_t high = language && text[0] ? word_at(language->catalogue + MO_COUNT_AT) : 0;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const int order = strcmp(text, entry_at(language->catalogue, MO_ORIGINALS_AT, middle).text);
        if (order == 0) {
            return entry_at(language->catalogue, MO_TRANSLATIONS_AT, middle);
        }
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    return (Entry){NULL, 0};
}

static const char *without_context(const char *text) {
    const char *end_of_context = strchr(text, '\004');
    return end_of_context ? end_of_context + 1 : text;
}

const char *translate(const Language *language, const char *text) {
    const Entry found = find_translation(language, text);
    return found.text ? found.text : without_context(text);
}

unsigned plural_stand_in(Count count) {
    const unsigned million = 1000000;
    return count < million ? (unsigned)count : (unsigned)(count % million) + million;
}

const char *translate_plural(const Language *language, Count count, const char *one,
                             const char *many) {
    const Entry found = find_translation(language, one);
    if (!found.text) {
        return without_context(count == 1 ? one : many);
    }
    const char *form = found.text;
    unsigned to_pass = language->plural_form(plural_stand_in(count));
    for (; to_pass > 0 && form + strlen(form) < found.text + found.length; to_pass--) {
        form += strlen(form) + 1;
    }
    return form;
}
