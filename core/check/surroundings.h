/* Text that fits a pattern may be only part of a remark, as in "Solving from A to C via B". */
#pragma once

#include "core/check/names.h"
#include "core/check/pattern.h"

/* Whether the match is a move, given what else is on its line from `line` on. */
bool match_stands_alone(const Pattern *pattern, const char *line, Span match,
                        const Spellings *names, bool follows_moves);
