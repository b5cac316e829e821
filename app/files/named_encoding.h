/* Reading bytes in an encoding that the user, or a guess, has named. */
#pragma once

#include "core/base/encoding.h"

/* What core/base/encoding.h assumes by itself. */
#define USUAL_ENCODING "Windows-1252"

/* Fails unless the converter knows it. */
bool encoding_check_name(const char *encoding, Error *error);

/* Not to Unicode: a lesson becomes UTF-8 when it is saved, and the same command must still open
 * it; and one name serves for all the files of a class. To ASCII, which may be only a file's
 * start, unless the encoding would garble it. */
bool encoding_applies(const char *encoding, TextForm form);

/* As encoding_decode, for any encoding that the converter knows. */
char *encoding_decode_as(const char *encoding, const char *bytes, size_t size, Error *error);
