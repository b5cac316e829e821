#include "core/base/error.h"

bool fail(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    *error = message_from(format, arguments);
    va_end(arguments);
    return false;
}
