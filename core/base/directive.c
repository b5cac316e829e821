#include "core/base/directive.h"

#include <string.h>

static int read_position(const char **cursor) {
    int position = 0;
    const char *at = *cursor;
    for (; *at >= '0' && *at <= '9' && position < 100; at++) {
        position = 10 * position + (*at - '0');
    }
    if (*at != '$') {
        return 0;
    }
    *cursor = at + 1;
    return position;
}

bool directive_find(const char *format, Directive *found) {
    const char *start = strchr(format, '%');
    if (!start) {
        return false;
    }
    const char *at = start + 1;
    *found = (Directive){.start = start, .position = read_position(&at)};
    for (; *at && strchr("-+ #0123456789.*$", *at); at++) {
        found->stars += *at == '*';
    }
    for (; *at == 'l' || *at == 'z'; at++) {
        found->size = (char)(found->size ? 'L' : *at);
    }
    found->conversion = *at;
    found->end = at + 1;
    return *at != '\0';
}
