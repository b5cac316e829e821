#include "app/files/named_encoding.h"

#include <stdlib.h>
#include <string.h>

#include "app/files/converter.h"

bool encoding_check_name(const char *encoding, Error *error) {
    return (strlen(encoding) < ENCODING_NAME_SIZE && converter_knows(encoding)) ||
           fail(error,
                "this system knows no encoding called '%s'; common ones are GBK, Shift-JIS, "
                "CP1250, CP1251 and CP1252",
                phrase_quoting(encoding).text);
}

/* As UTF-16 does. */
static bool garbles_ascii(const char *encoding) {
    static const char PLAIN[] = "A -> C\n";
    size_t length = 0;
    char *text = converter_convert(encoding, PLAIN, strlen(PLAIN), &length);
    const bool garbles = text && strcmp(text, PLAIN) != 0;
    free(text);
    return garbles;
}

bool encoding_applies(const char *encoding, TextForm form) {
    return encoding && encoding[0] && form != FORM_UNICODE &&
           !(form == FORM_ASCII && garbles_ascii(encoding));
}

char *encoding_decode_as(const char *encoding, const char *bytes, size_t size, Error *error) {
    if (text_same_word(encoding, USUAL_ENCODING)) {
        return encoding_decode(bytes, size, error);
    }
    size_t length = 0;
    char *converted = converter_convert(encoding, bytes, size, &length);
    if (!converted) {
        fail(error, "it cannot be converted from %s", phrase_quoting(encoding).text);
        return NULL;
    }
    char *text = encoding_decode(converted, length, error);
    free(converted);
    return text;
}
