/* Any solver's code, as the Code view shows it and `hanoi code` prints it. */
#pragma once

#include "core/code/listing.h"
#include "core/code/loop.h"
#include "core/puzzles/solver.h"

/* NULL for a recursive solver. */
const LoopCode *solver_loop(const Solver *solver, CodeLanguage language);

/* Fills `listing`. A loop has no base case, and ignores `base`. Its pseudocode is in words, which
 * are in the language `prose`. */
void solver_list(Listing *listing, const Solver *solver, CodeLanguage language, int base,
                 const Language *prose);
