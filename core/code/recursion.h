/* A recursive solver's code, printed from its program. */
#pragma once

#include "core/code/code_language.h"
#include "core/code/listing.h"
#include "core/puzzles/program.h"

/* Adds every procedure. They call `move(disk, source, target)`, and `split(n)` if there is one. */
void recursion_list(Listing *listing, const Program *program, CodeLanguage language, int base);

/* "void hanoi(int n, Peg source, Peg spare, Peg target)" */
Phrase recursion_signature(const Procedure *procedure, CodeLanguage language);
