/* The parts of a printf format. */
#pragma once

#include <stdbool.h>

/* One "%…", with a translator's "%2$…" understood. */
typedef struct {
    const char *start; /* its percent sign */
    const char *end;   /* just past it */
    int position;      /* of its argument, from 1; or 0 for the next */
    int stars;         /* how many arguments before its own give a width or a precision */
    char size;         /* 'l', 'z', 'L' for ll, or 0 */
    char conversion;   /* '%' takes no argument */
} Directive;

/* Finds the first in `format`. False if there is none. */
bool directive_find(const char *format, Directive *found);
