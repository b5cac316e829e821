/* What a text field shows. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t first, end;
} TextSpan;

/* Places are in bytes, and lie between characters. */
typedef struct {
    const char *text;
    size_t caret, anchor; /* the selection lies between them */
    TextSpan composed;    /* what an input method has not yet settled */
    bool has_lines;       /* several, with '\n' between them */
    bool focused;
    size_t scroll; /* the first place shown, as far as that leaves the caret in sight */
    bool still;    /* keep to `scroll`, even if that hides the caret */
} FieldLook;
