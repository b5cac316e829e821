/* Which older encoding a text is in. Each one's reading is scored by how many bits it would take to
 * write it in the likeliest of that encoding's languages, and the shortest wins. */
#pragma once

#include "core/base/text.h"

enum { MOST_GUESSES = 6 };

typedef struct {
    const char *encoding;
    Phrase words; /* the first few that are not ASCII, as it reads them */
} Guess;

/* The best first. No two read the text alike. */
typedef struct {
    Guess of[MOST_GUESSES];
    int count;     /* 0 only when memory runs out */
    bool is_close; /* the second is nearly as likely as the first */
} Guesses;

/* For bytes of FORM_OLDER. */
Guesses encoding_guess(const char *bytes, size_t size);

/* Its first guess; NULL if that is plainly the usual one, and so not worth a word. */
const char *guesses_worth_telling(const Guesses *guesses);
