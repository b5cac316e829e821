#include "app/files/converter.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"

enum { BLOCK_BYTES = 4096, LONGEST_CHARACTER = 4 };

struct Converter {
    iconv_t iconv;
    ConvertedTaker *take;
    void *context;
    bool has_had_enough;
    size_t held_size;
    char held[BLOCK_BYTES];
};

/* Files that go by these names come from Windows, whose forms have more characters. Strict
 * Shift-JIS would also turn a backslash into a yen sign. */
static const char *widest_form(const char *encoding) {
    static const char *const FORMS[][2] = {{"Shift-JIS", "CP932"},
                                           {"Shift_JIS", "CP932"},
                                           {"SJIS", "CP932"},
                                           {"GB2312", "GBK"},
                                           {"EUC-KR", "CP949"}};
    for (int i = 0; i < LENGTH_OF(FORMS); i++) {
        if (text_same_word(encoding, FORMS[i][0])) {
            return FORMS[i][1];
        }
    }
    return encoding;
}

Converter *converter_create(const char *encoding, ConvertedTaker *take, void *context) {
    Converter *converter = malloc(sizeof *converter);
    if (!converter) {
        return NULL;
    }
    *converter = (Converter){
        .iconv = iconv_open("UTF-8", widest_form(encoding)), .take = take, .context = context};
    if ((intptr_t)converter->iconv == -1) {
        free(converter);
        return NULL;
    }
    return converter;
}

static void hand_over(Converter *converter, const char *text, size_t size) {
    converter->has_had_enough =
        converter->has_had_enough || !converter->take(converter->context, text, size);
}

/* With NULL, gives what iconv itself held back. Returns why it stopped early, or 0. */
static int convert_some(Converter *converter, char **bytes, size_t *size) {
    char text[BLOCK_BYTES];
    char *end = text;
    size_t room = sizeof text;
    const int obstacle = iconv(converter->iconv, bytes, size, &end, &room) == SIZE_MAX ? errno : 0;
    hand_over(converter, text, (size_t)(end - text));
    return obstacle;
}

static void convert_held(Converter *converter, bool is_last) {
    char *bytes = converter->held;
    size_t size = converter->held_size;
    while (size > 0) {
        const int obstacle = convert_some(converter, &bytes, &size);
        if (obstacle == EINVAL && !is_last && size < BLOCK_BYTES) {
            break;
        }
        if (obstacle != 0 && obstacle != E2BIG) {
            hand_over(converter, "\uFFFD", strlen("\uFFFD"));
            bytes += size > 0;
            size -= size > 0;
        }
    }
    memmove(converter->held, bytes, size);
    converter->held_size = size;
}

bool converter_feed(Converter *converter, const char *bytes, size_t size) {
    while (size > 0 && !converter->has_had_enough) {
        const size_t room = BLOCK_BYTES - converter->held_size;
        const size_t taken = size < room ? size : room;
        memcpy(converter->held + converter->held_size, bytes, taken);
        converter->held_size += taken;
        convert_held(converter, false);
        bytes += taken;
        size -= taken;
    }
    return !converter->has_had_enough;
}

void converter_finish(Converter *converter) {
    if (converter) {
        convert_held(converter, true);
        convert_some(converter, NULL, NULL);
        iconv_close(converter->iconv);
        free(converter);
    }
}

typedef struct {
    char *text;
    size_t length;
    size_t room;
} Collection;

static bool collect(void *context, const char *text, size_t size) {
    Collection *all = context;
    if (size > all->room - all->length) {
        return false;
    }
    memcpy(all->text + all->length, text, size);
    all->length += size;
    return true;
}

char *converter_convert(const char *encoding, const char *bytes, size_t size, size_t *length) {
    const size_t room = size * LONGEST_CHARACTER;
    Collection all = {malloc(room + 1), 0, room};
    Converter *converter = all.text ? converter_create(encoding, collect, &all) : NULL;
    const bool fits = converter && converter_feed(converter, bytes, size);
    converter_finish(converter);
    if (!fits) {
        free(all.text);
        return NULL;
    }
    all.text[all.length] = '\0';
    *length = all.length;
    return all.text;
}

bool converter_knows(const char *encoding) {
    /* To iconv, no name means the locale's encoding, and a slash starts options. */
    if (!encoding[0] || strchr(encoding, '/')) {
        return false;
    }
    size_t length = 0;
    char *nothing = converter_convert(encoding, "", 0, &length);
    const bool known = nothing != NULL;
    free(nothing);
    return known;
}
