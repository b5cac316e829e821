#include "core/scene/scene_lines.h"

#include <string.h>

static int count_with_gaps(const SceneLines *lines) {
    int count = lines->text[0] != '\0';
    for (const char *byte = lines->text; *byte; byte++) {
        count += *byte == '\n';
    }
    return count;
}

bool scene_lines_refuse_length(Error *error) {
    return fail(error, "must come to at most %d lines and %d bytes in one scene", MAX_SCENE_LINES,
                SCENE_LINES_BYTES);
}

bool scene_lines_add(SceneLines *lines, const char *line, Error *error) {
    if (!text_is_plain(line)) {
        return fail(error, "must hold only printable UTF-8 characters");
    }
    const bool is_gap = line[strspn(line, " ")] == '\0';
    SceneLines longer = *lines;
    if (count_with_gaps(lines) == MAX_SCENE_LINES ||
        !text_append(longer.text, sizeof longer.text, "%s%s", lines->text[0] ? "\n" : "",
                     is_gap ? "" : line)) {
        return scene_lines_refuse_length(error);
    }
    *lines = longer;
    return true;
}

int scene_lines_count(const SceneLines *lines) {
    int count = 0;
    for (const char *byte = lines->text; *byte; byte++) {
        count += *byte != '\n' && (byte == lines->text || byte[-1] == '\n');
    }
    return count;
}

bool scene_lines_next(const char **rest, SceneLines *line) {
    if (!*rest) {
        return false;
    }
    const size_t length = strcspn(*rest, "\n");
    text_format(line->text, sizeof line->text, "%.*s", (int)length, *rest);
    *rest = (*rest)[length] ? *rest + length + 1 : NULL;
    return true;
}
