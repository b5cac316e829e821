/* Words whose meaning helps to read a move. None is needed: a list in another language is read
 * by its structure alone. */
#pragma once

#include "core/reader/scanner.h"

typedef enum {
    CUE_NONE,
    CUE_FROM,
    CUE_PERHAPS_FROM, /* "de" is also "of" and "the" */
    CUE_TO,
    CUE_DISK,
    CUE_CODE, /* more at home in a program than in its output */
} Cue;

Cue lexicon_cue(const Token *token);

/* Whether the first `count` names come from a customary set, such as A, B, C or source, spare,
 * target. If so, `ordered` has them left to right, with a name for each one that is missing. */
bool lexicon_order(const PegNames *names, int count, PegNames *ordered);

/* Where `name` is among the first `count`, as spelled or else in another case; -1 if nowhere. */
int names_find(const PegNames *names, int count, const char *name);
