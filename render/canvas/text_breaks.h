/* Where UTF-8 text may be parted. A grapheme is what a reader takes for one character: a letter
 * with its accents, a conjunct, or a flag. Offsets are in bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The end of the grapheme that starts at `offset`; at the end of the text, `offset`. */
size_t grapheme_after(const char *text, size_t offset);

/* The start of the last grapheme that starts before `offset`, or 0. */
size_t grapheme_before(const char *text, size_t offset);

enum { MOST_WRAPPED_BYTES = 8192 };

/* Sets `may_start[i]` for each of the `length` bytes: whether a wrapped line may start there.
 * Spaces stay with the line before. Alphabetic text breaks only at spaces, so that options, paths
 * and formulas stay whole. `length` ends a character, and is at most MOST_WRAPPED_BYTES.
 * A last Chinese character is never parted from the one before. */
void line_breaks_find(const char *text, size_t length, bool *may_start);
