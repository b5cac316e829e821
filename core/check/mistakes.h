/* The usual mistakes in the classic recursion, known by the moves that they print. */
#pragma once

#include "core/check/replay.h"

enum { ANY_START = -1 };

/* A marked text that names the mistake whose output is exactly this list, for some number of disks;
 * or NULL. `start` is the list's index for the name of the peg where the tower starts, or
 * ANY_START. The other two pegs may stand either way round. */
const char *mistake_behind(Listed listed, int start);
