/* Why something failed. */
#pragma once

#include "core/base/message.h"

/* What went wrong, as one line for the user. */
typedef Message Error;

/* Sets the cause as `message` would, and returns false. An argument may be INNER(*error), to put
 * context around it. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same, for a cause that is made already. */
static inline bool fail_with(Error *error, Message cause) {
    *error = cause;
    return false;
}
