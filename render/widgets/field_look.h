/* What a text field shows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "core/scene/scene_lines.h"

/* Several lines have room well beyond what a scene holds, so that too much can be cut down. */
enum { FIELD_SIZE = 4 * SCENE_LINES_BYTES + 1 };

typedef struct {
    size_t first, end;
} TextSpan;

/* Places are in bytes, and lie between graphemes. */
typedef struct {
    const char *text;
    size_t caret, anchor; /* the selection lies between them */
    TextSpan composed;    /* what an input method has not yet settled */
    bool has_lines;       /* several, with '\n' between them */
    bool focused;
    size_t scroll; /* the first place shown, as far as that leaves the caret in sight */
    bool still;    /* keep to `scroll`, even if that hides the caret */
} FieldLook;
