#include "core/base/encoding.h"

#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF };

static bool head_starts_with(const Decoder *decoder, const char *mark, size_t size) {
    return decoder->held_size >= size && memcmp(decoder->held, mark, size) == 0;
}

/* Digits, spaces and line ends put zero bytes on one side of UTF-16 text in any language. */
static void guess_from_zeros(Decoder *decoder) {
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < decoder->held_size; i++) {
        zeros[i % 2] += decoder->held[i] == 0;
    }
    decoder->big_endian = zeros[0] > zeros[1];
    const size_t most = zeros[!decoder->big_endian];
    const size_t least = zeros[decoder->big_endian];
    const bool wide = most >= 2 && most > 4 * least && 16 * most >= decoder->held_size;
    decoder->unit = wide ? 2 : 1;
}

/* Outside western Europe, the bytes that are neither ASCII nor UTF-8 come in runs. */
static bool head_is_in_another_script(const Decoder *decoder) {
    char head[DECODER_HEAD + 3] = "";
    memcpy(head, decoder->held, decoder->held_size);
    size_t high = 0;
    size_t crowded = 0;
    for (const char *at = head; *at;) {
        const char *start = at;
        const bool invalid = utf8_next(&at) == UTF8_INVALID && at == start + 1;
        high += (uint8_t)*start >= 0x80;
        crowded += invalid && ((uint8_t)at[0] >= 0x80 || (uint8_t)at[1] >= 0x80);
    }
    return crowded > 2 && 5 * crowded > 2 * high;
}

static void choose_encoding(Decoder *decoder) {
    if (head_starts_with(decoder, "\xFF\xFE\0\0", 4) ||
        head_starts_with(decoder, "\0\0\xFE\xFF", 4)) {
        decoder->unit = 4;
    } else if (head_starts_with(decoder, "\xFF\xFE", 2) ||
               head_starts_with(decoder, "\xFE\xFF", 2)) {
        decoder->unit = 2;
    } else {
        guess_from_zeros(decoder);
        decoder->uses_stand_ins =
            decoder->allows_stand_ins && decoder->unit == 1 && head_is_in_another_script(decoder);
        return;
    }
    decoder->big_endian = decoder->held[0] != 0xFF;
}

static char *put(Decoder *decoder, uint32_t character, char *out) {
    const bool second_half = character == '\n' && decoder->after_return;
    decoder->after_return = character == '\r';
    decoder->binary |= character == 0;
    if (second_half || decoder->binary || character == BYTE_ORDER_MARK) {
        return out;
    }
    return out + utf8_put(character == '\r' ? '\n' : character, out);
}

static uint32_t from_windows_1252(uint8_t byte) {
    static const uint16_t FROM_0X80[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80] : byte;
}

static char *put_held_singly(Decoder *decoder, char *out) {
    for (size_t i = 0; i < decoder->held_size; i++) {
        out = put(decoder, from_windows_1252(decoder->held[i]), out);
    }
    decoder->held_size = 0;
    return out;
}

static char *take_narrow(Decoder *decoder, uint8_t byte, char *out) {
    if ((byte & 0xC0) != 0x80) {
        out = put_held_singly(decoder, out);
    }
    decoder->held[decoder->held_size++] = byte;
    const size_t length = utf8_sequence_length((char)decoder->held[0]);
    if (decoder->held_size < length) {
        return out;
    }
    decoder->held[length] = 0;
    const char *start = (const char *)decoder->held;
    const char *end = start;
    const uint32_t character = utf8_next(&end);
    if (end - start < 2) {
        return put_held_singly(decoder, out);
    }
    decoder->held_size = 0;
    return put(decoder, character, out);
}

/* Takes bytes in pairs, since a character's second byte may look like a letter. */
static char *take_undecoded(Decoder *decoder, uint8_t byte, char *out) {
    if (decoder->held_size > 0) {
        const bool paired = byte >= 0x40;
        const uint32_t code = decoder->held[0] * 257U + (paired ? byte : 0);
        decoder->held_size = 0;
        out = put(decoder, UNDECODED_FIRST + code % (UNDECODED_LAST - UNDECODED_FIRST), out);
        if (paired) {
            return out;
        }
    }
    decoder->held[0] = byte;
    decoder->held_size = byte >= 0x80;
    return byte >= 0x80 ? out : put(decoder, byte, out);
}

static char *put_unit(Decoder *decoder, uint32_t unit, char *out) {
    const bool high = unit >= 0xD800 && unit < 0xDC00;
    const bool low = unit >= 0xDC00 && unit < 0xE000;
    const uint32_t waiting = decoder->high_surrogate;
    decoder->high_surrogate = high ? unit : 0;
    if (waiting && low) {
        return put(decoder, 0x10000 + ((waiting - 0xD800) << 10) + (unit - 0xDC00), out);
    }
    if (waiting) {
        out = put(decoder, UTF8_INVALID, out);
    }
    return high ? out : put(decoder, low || unit > 0x10FFFF ? UTF8_INVALID : unit, out);
}

static char *take_wide(Decoder *decoder, uint8_t byte, char *out) {
    decoder->held[decoder->held_size++] = byte;
    if (decoder->held_size < decoder->unit) {
        return out;
    }
    uint32_t unit = 0;
    for (size_t i = 0; i < decoder->unit; i++) {
        unit = unit << 8 | decoder->held[decoder->big_endian ? i : decoder->unit - 1 - i];
    }
    decoder->held_size = 0;
    return put_unit(decoder, unit, out);
}

/* The size of the character at `bytes` if it is surely valid UTF-8 and needs no change; else 0. */
static size_t plain_size(const uint8_t *bytes, size_t available) {
    const uint8_t lead = bytes[0];
    if (lead < 0x80) {
        return lead != '\r' && lead != 0;
    }
    if (available < 3 || (bytes[1] & 0xC0) != 0x80) {
        return 0;
    }
    if (lead >= 0xC2 && lead <= 0xDF) {
        return 2;
    }
    return lead >= 0xE1 && lead <= 0xEC && (bytes[2] & 0xC0) == 0x80 ? 3 : 0;
}

enum { BLOCK = 32 };

/* Without a branch, so that the compiler tests all the bytes at once. */
static bool block_is_plain_ascii(const uint8_t *bytes) {
    uint8_t odd = 0;
    for (int i = 0; i < BLOCK; i++) {
        odd |= (uint8_t)((bytes[i] >= 0x80) | (bytes[i] == '\r') | (bytes[i] == 0));
    }
    return !odd;
}

static size_t plain_run(const uint8_t *bytes, size_t size) {
    size_t at = 0;
    while (size - at >= BLOCK && block_is_plain_ascii(bytes + at)) {
        at += BLOCK;
    }
    for (size_t step = 1; at < size && step > 0; at += step) {
        step = plain_size(bytes + at, size - at);
    }
    return at;
}

static char *take_all(Decoder *decoder, const uint8_t *bytes, size_t size, char *out) {
    size_t at = 0;
    while (at < size && !decoder->binary) {
        if (decoder->unit > 1 || decoder->uses_stand_ins) {
            out = (decoder->unit > 1 ? take_wide : take_undecoded)(decoder, bytes[at++], out);
            continue;
        }
        out = take_narrow(decoder, bytes[at++], out);
        if (decoder->held_size == 0 && !decoder->after_return && !decoder->binary) {
            const size_t plain = plain_run(bytes + at, size - at);
            memcpy(out, bytes + at, plain);
            out += plain;
            at += plain;
        }
    }
    return out;
}

static char *take_head(Decoder *decoder, char *out) {
    uint8_t head[DECODER_HEAD];
    const size_t size = decoder->held_size;
    memcpy(head, decoder->held, size);
    choose_encoding(decoder);
    decoder->held_size = 0;
    return take_all(decoder, head, size, out);
}

size_t decoder_feed(Decoder *decoder, const char *bytes, size_t size, char *out) {
    char *end = out;
    while (decoder->unit == 0 && size > 0) {
        decoder->held[decoder->held_size++] = (uint8_t)*bytes++;
        size--;
        if (decoder->held_size == DECODER_HEAD) {
            end = take_head(decoder, end);
        }
    }
    return (size_t)(take_all(decoder, (const uint8_t *)bytes, size, end) - out);
}

size_t decoder_finish(Decoder *decoder, char *out) {
    char *end = decoder->unit == 0 ? take_head(decoder, out) : out;
    if (decoder->uses_stand_ins && decoder->held_size > 0) {
        end = take_undecoded(decoder, '\n', end);
    } else if (decoder->unit == 1) {
        end = put_held_singly(decoder, end);
    } else if (decoder->high_surrogate || (decoder->held_size > 0 && decoder->held[0] != 0)) {
        end = put(decoder, UTF8_INVALID, end);
    }
    return (size_t)(end - out);
}

char *encoding_decode(const char *bytes, size_t size, Error *error) {
    char *text = size < SIZE_MAX / 4 ? malloc(DECODED_SIZE(size) + 1) : NULL;
    if (!text) {
        fail(error, "out of memory");
        return NULL;
    }
    Decoder decoder = {0};
    size_t length = decoder_feed(&decoder, bytes, size, text);
    length += decoder_finish(&decoder, text + length);
    if (decoder.binary) {
        free(text);
        fail(error, "it is binary data, not text");
        return NULL;
    }
    text[length] = '\0';
    return text;
}

static bool is_wide(const char *bytes, size_t size) {
    Decoder decoder = {.held_size = size < DECODER_HEAD ? size : DECODER_HEAD};
    memcpy(decoder.held, bytes, decoder.held_size);
    choose_encoding(&decoder);
    return decoder.unit > 1;
}

TextForm encoding_form(const char *bytes, size_t size, bool whole) {
    if (is_wide(bytes, size)) {
        return FORM_UNICODE;
    }
    if (memchr(bytes, 0, size)) {
        return FORM_BINARY;
    }
    TextForm form = FORM_ASCII;
    for (size_t at = 0; at < size; at++) {
        if ((uint8_t)bytes[at] < 0x80) {
            continue;
        }
        const size_t length = utf8_sequence_length(bytes[at]);
        if (length > size - at) {
            return whole ? FORM_OLDER : form;
        }
        char character[8] = "";
        const char *end = memcpy(character, bytes + at, length);
        utf8_next(&end);
        if (end - character < 2) {
            return FORM_OLDER;
        }
        form = FORM_UNICODE;
        at += length - 1;
    }
    return form;
}
