/* Which two columns of a table are most likely a move's pegs. */
#pragma once

#include "core/check/grammar.h"
#include "core/check/names.h"
#include "core/check/table.h"

typedef struct {
    int first;
    int second;
    Direction direction;
    Spellings names;
    int rows;   /* that fit */
    int credit; /* more is likelier; 0 if no two columns could be the pegs */
} PegPair;

PegPair peg_pair_find(const Study *study);
