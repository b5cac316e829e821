/* Finds the main wording of a list from its text alone: cuts the text into records in several ways,
 * and keeps the form of record that is most often and most plainly a move. */
#pragma once

#include "core/check/table_wording.h"

typedef struct {
    Span sample;
    int peg_count;
    const PegNames *whole;   /* as in Scanner */
    const Pattern *patterns; /* the user's, of which those for lines to pass over count here */
    int pattern_count;
} Clues;

/* The credit is 0 if nothing looks like a move. False when memory runs out. */
bool wording_infer(const Clues *clues, Wording *wording);
