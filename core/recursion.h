/* The two recursive solvers, each beside the recipe that describes it. */
#pragma once

#include "core/solver.h"

extern const Recipe RECIPE_CLASSIC;
extern const Recipe RECIPE_ADJACENT;

void recursion_classic(int disks, Emitter *emitter);
void recursion_adjacent(int disks, Emitter *emitter);
