/* Bytes in an unknown encoding: every guess reads them as whole UTF-8, and a converter's result
 * does not depend on how they are cut. */
#include "tests/fuzz/fuzz.h"

#include <utf8proc.h>

#include "app/files/converter.h"
#include "app/files/encoding_guess.h"
#include "app/files/named_encoding.h"

static void require_utf8(const char *text) {
    const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text;
    while (*at) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(at, -1, &character);
        REQUIRE(size > 0);
        at += size;
    }
}

typedef struct {
    const char *text;
    size_t length;
} Awaited;

static bool take_awaited(void *context, const char *text, size_t size) {
    Awaited *rest = context;
    REQUIRE(size <= rest->length && memcmp(text, rest->text, size) == 0);
    rest->text += size;
    rest->length -= size;
    return true;
}

/* The C library unloads an encoding that nobody has open, and loading it again is slow. */
static void keep_loaded(const char *encoding) {
    static volatile struct {
        const char *encoding;
        Converter *converter;
    } kept[32];
    int i = 0;
    while (kept[i].encoding && kept[i].encoding != encoding) {
        i++;
        REQUIRE(i < LENGTH_OF(kept));
    }
    if (!kept[i].encoding) {
        kept[i].encoding = encoding;
        kept[i].converter = converter_create(encoding, take_awaited, NULL);
    }
}

static void require_same_in_pieces(const char *encoding, const char *bytes, size_t size) {
    keep_loaded(encoding);
    Awaited rest = {0};
    char *whole = converter_convert(encoding, bytes, size, &rest.length);
    REQUIRE(whole);
    rest.text = whole;
    Converter *converter = converter_create(encoding, take_awaited, &rest);
    const size_t piece = 1 + size % 5;
    for (size_t at = 0; at < size; at += piece) {
        REQUIRE(converter_feed(converter, bytes + at, size - at < piece ? size - at : piece));
    }
    converter_finish(converter);
    REQUIRE(rest.length == 0);
    free(whole);
}

static void require_readable(const char *encoding, const char *bytes, size_t size) {
    Error error;
    char *text = encoding_decode_as(encoding, bytes, size, &error);
    REQUIRE(text || memchr(bytes, 0, size));
    if (text) {
        require_utf8(text);
        REQUIRE(!strchr(text, '\r'));
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Never guessed, but a user may name them. They have states or longer characters. */
    static const char *const NAMED[] = {"GB18030", "ISO-2022-JP", "UTF-16BE", "CP1258"};
    const char *bytes = (const char *)data;
    require_same_in_pieces(NAMED[size % LENGTH_OF(NAMED)], bytes, size);
    if (encoding_form(bytes, size, true) != FORM_OLDER) {
        return 0;
    }
    const Guesses guesses = encoding_guess(bytes, size);
    REQUIRE(guesses.count > 0 && guesses.count <= MOST_GUESSES);
    for (const Guess *guess = guesses.of; guess < guesses.of + guesses.count; guess++) {
        require_utf8(guess->words.text);
        require_readable(guess->encoding, bytes, size);
        require_same_in_pieces(guess->encoding, bytes, size);
    }
    return 0;
}
