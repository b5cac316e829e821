/* How often each of a few words or numbers occurs. */
#pragma once

#include "core/check/scanner.h"

enum { TALLY_VALUES = 10 };

/* Starts zeroed. */
typedef struct {
    const Token *values[TALLY_VALUES]; /* the first different ones */
    int counts[TALLY_VALUES];
    int distinct;
} Tally;

/* Its index among the values; `distinct` if it is not there. */
static inline int tally_find(const Tally *tally, const Token *token) {
    int i = 0;
    while (i < tally->distinct && tally->values[i]->id != token->id) {
        i++;
    }
    return i;
}

static inline void tally_add(Tally *tally, const Token *token) {
    const int i = tally_find(tally, token);
    if (i == tally->distinct && i < TALLY_VALUES) {
        tally->values[tally->distinct++] = token;
    }
    if (i < TALLY_VALUES) {
        tally->counts[i]++;
    }
}
