#include "core/check/compounds.h"

#include <stdlib.h>
#include <string.h>

enum { LOOKED_AT_BYTES = 2048, MOST_CANDIDATES = 16 };

typedef struct {
    Span word; /* where it first occurs */
    int count;
} Candidate;

typedef struct {
    Candidate of[MOST_CANDIDATES];
    int count;
    int lines; /* that hold one */
} Candidates;

static bool is_east_asian(const char *at) {
    const CharacterKind kind = character_at(at).kind;
    return kind == KIND_IDEOGRAPH || kind == KIND_SYLLABLE;
}

/* The end of a run of East Asian characters, or of a word and its one digit; else of the token. */
static const char *compound_end(const char *start, Token first) {
    const char *at = start + first.length;
    if (is_east_asian(start)) {
        while (is_east_asian(at)) {
            at += character_at(at).size;
        }
    } else if (!first.is_number && is_digit(*at) && token_at(at + 1).length == 0) {
        at++;
    }
    return at;
}

static void count_word(Candidates *candidates, Span word) {
    for (Candidate *known = candidates->of; known < candidates->of + candidates->count; known++) {
        if (known->word.length == word.length &&
            memcmp(known->word.text, word.text, word.length) == 0) {
            known->count++;
            return;
        }
    }
    if (candidates->count < MOST_CANDIDATES && word.length < PEG_NAME_SIZE) {
        candidates->of[candidates->count++] = (Candidate){word, 1};
    }
}

static Candidates candidates_in(Span sample) {
    Candidates candidates = {0};
    const char *stop =
        sample.text + (sample.length < LOOKED_AT_BYTES ? sample.length : LOOKED_AT_BYTES);
    bool line_has_one = false;
    for (const char *at = sample.text; at < stop && *at;) {
        const Token token = token_at(at);
        const char *end = token.length ? compound_end(at, token) : at + character_at(at).size;
        if (token.length && end > at + token.length) {
            count_word(&candidates, (Span){at, (size_t)(end - at)});
            candidates.lines += !line_has_one;
            line_has_one = true;
        }
        line_has_one &= *at != '\n';
        at = end;
    }
    return candidates;
}

/* A peg is in about two moves of three. A word in four lines of five belongs to the wording, and
 * counts as little as a word that occurs once. */
static void demote_wording(Candidates *candidates) {
    for (int i = 0; i < candidates->count; i++) {
        if (5 * candidates->of[i].count >= 4 * candidates->lines) {
            candidates->of[i].count = 1;
        }
    }
}

static int commonest_then_earliest(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    return a->count != b->count ? b->count - a->count : (int)(a->word.text - b->word.text);
}

bool compounds_find(Span sample, PegNames *names) {
    Candidates candidates = candidates_in(sample);
    if (candidates.count > MAX_PEGS) {
        demote_wording(&candidates);
    }
    qsort(candidates.of, (size_t)candidates.count, sizeof *candidates.of, commonest_then_earliest);
    *names = (PegNames){{""}};
    for (int peg = 0; peg < MAX_PEGS && peg < candidates.count; peg++) {
        memcpy(names->of[peg], candidates.of[peg].word.text, candidates.of[peg].word.length);
    }
    return candidates.count > 0;
}
