/* From bytes as people save them to UTF-8 with LF line ends.
 *
 * UTF-16 is known by its byte order mark or its zero bytes, and UTF-32 by its mark. Anything else
 * is UTF-8, in which a byte that fits no sequence is read as Windows-1252. Marks are dropped. The
 * result does not depend on how the input is cut into pieces. */
#pragma once

#include "core/base/error.h"

enum { DECODER_HEAD = 256, ENCODING_NAME_SIZE = 32 };

/* Characters for private use, which stand for those of an encoding that is not known. */
enum { UNDECODED_FIRST = 0xE000, UNDECODED_LAST = 0xF8FF };

/* The room that decoding `size` more bytes can take. */
#define DECODED_SIZE(size) (3 * ((size_t)(size) + DECODER_HEAD))

/* Starts zeroed, but for the first field. */
typedef struct {
    /* Text that starts in GBK, Shift-JIS, CP866 or the like keeps only its ASCII; the rest
     * becomes stand-ins, equal for equal bytes. */
    bool allows_stand_ins;
    bool uses_stand_ins;
    uint8_t held[DECODER_HEAD]; /* the head until the encoding is known, then a cut character */
    size_t held_size;
    size_t unit; /* bytes in a code unit; 0 until known */
    bool big_endian;
    uint32_t high_surrogate;
    bool after_return;
    bool binary; /* a NUL character was met; nothing after it is decoded */
} Decoder;

/* Decodes into `out`, which holds DECODED_SIZE(size) bytes. Returns how many were written: whole
 * characters, with no terminator. */
size_t decoder_feed(Decoder *decoder, const char *bytes, size_t size, char *out);

/* Writes what was held back into `out`, which holds DECODED_SIZE(0) bytes. */
size_t decoder_finish(Decoder *decoder, char *out);

/* A whole buffer as a string, which the caller frees. NULL for binary data or lack of memory. */
char *encoding_decode(const char *bytes, size_t size, Error *error);

typedef enum {
    FORM_ASCII,
    FORM_UNICODE, /* UTF-16, UTF-32, or UTF-8 with more than ASCII */
    FORM_OLDER,   /* some bytes are none of those, so that any reading is a guess */
    FORM_BINARY,
} TextForm;

/* Unless the bytes are a `whole` text, their last character may be cut. */
TextForm encoding_form(const char *bytes, size_t size, bool whole);
