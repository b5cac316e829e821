/* From an encoding that iconv knows to UTF-8. Bytes that do not fit it become UTF8_INVALID. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Converter Converter;

/* Gets whole characters. False if it wants no more. */
typedef bool ConvertedTaker(void *context, const char *text, size_t size);

/* NULL if the system lacks the encoding, or memory runs out. */
Converter *converter_create(const char *encoding, ConvertedTaker *take, void *context);

/* The input may be cut anywhere. False once the taker has had enough. */
bool converter_feed(Converter *converter, const char *bytes, size_t size);

/* Hands over what was held back, and frees the converter. Safe on NULL. */
void converter_finish(Converter *converter);

bool converter_knows(const char *encoding);

/* All at once, with a terminator after `length` bytes. The caller frees it. NULL as above. */
char *converter_convert(const char *encoding, const char *bytes, size_t size, size_t *length);
