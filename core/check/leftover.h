/* What to make of text that fits none of a list's patterns. */
#pragma once

#include "core/check/match.h"

typedef enum {
    LEFTOVER_REMARK,   /* a prompt, a title, a total, a trace or a drawing */
    LEFTOVER_FRAGMENT, /* part of a move where one is due, but harmless before or after them all */
    LEFTOVER_NUMBERS,  /* could be a move, unless the list draws the pegs after most moves */
    LEFTOVER_SUSPECT,  /* could be a move, unless most moves have such a comment */
    LEFTOVER_DOUBT,    /* could be a move */
    LEFTOVER_MOVE,     /* plainly is one, in another wording */
} LeftoverKind;

typedef struct {
    LeftoverKind kind;
    Phrase pattern; /* of a move */
    Span strange;   /* a name that stands where a peg should; or of length 0 */
} Leftover;

/* What is known of the list so far. */
typedef struct {
    const Pattern *main;
    const Vocabulary *vocabulary;
    bool has_moves;
    uint32_t trace_word; /* that opened the last remark to count disks; starts as 0 */
} Context;

/* For a record with tokens, which are all that `text` holds. */
Leftover leftover_examine(Context *context, Span text, Record record);
