#include "app/cli/output.h"

#include <errno.h>
#include <string.h>

#include "core/base/wording.h"

int output_error(Status status, const Error *error) {
    fprintf(stderr, "hanoi: %s\n", message_in_english(*error).text);
    return (int)status;
}

void output_warning(Message warning) {
    if (!message_is_empty(&warning)) {
        fprintf(stderr, "hanoi: warning: %s\n", message_in_english(warning).text);
    }
}

int output_finish(Status status) {
    if ((!ferror(stdout) && fflush(stdout) == 0) || errno == EPIPE) {
        return (int)status;
    }
    Error error;
    fail(&error, "cannot write to standard output: %s", strerror(errno));
    return output_error(STATUS_FAILED, &error);
}

void output_json_string(FILE *stream, const char *text) {
    fputc('"', stream);
    while (*text) {
        const char *start = text;
        const uint32_t character = utf8_next(&text);
        if (character_is_unsafe(character)) {
            fprintf(stream, "\\u%04x", (unsigned)character);
        } else {
            const bool escaped = character == '"' || character == '\\';
            fprintf(stream, "%s%.*s", escaped ? "\\" : "", (int)(text - start), start);
        }
    }
    fputc('"', stream);
}
