#include "app/lesson/write.h"

#include <string.h>

#include "app/lesson/lines.h"
#include "app/lesson/script.h"
#include "app/options/continuation.h"
#include "app/options/shell.h"

/* An edit may bring an indented scene under one that ends in a backslash. A blank line keeps the
 * text from `second` on from continuing that from `first`. */
static void keep_apart(Buffer *buffer, size_t first, size_t second) {
    SceneLine joined;
    if (buffer->failed ||
        continuation_join(buffer->text + first, &joined) <= buffer->text + second) {
        return;
    }
    buffer_add_text(buffer, "\n");
    memmove(buffer->text + second + 1, buffer->text + second, buffer->length - second - 1);
    buffer->text[second] = '\n';
}

static bool write_scene(Buffer *buffer, const Edition *edition, int index, const char *folder,
                        Error *error) {
    const EntryTexts *entry = &edition->scenes[index]->texts;
    SceneText line;
    Options request;
    Error cause;
    const bool moved = line_move(entry->line, entry->folder, folder, &line, &cause);
    if (!moved) {
        fail(error, "scene %d: %p", index + 1, INNER(cause));
        const Options defaults = script_defaults(entry->script, &edition->origin->defaults);
        if (line_read((LineContext){&defaults, entry->folder}, entry->line, &request, &cause)) {
            line = line_of_request(&request);
        }
    }
    const bool as_wrapped = entry->wrapped[0] && strcmp(line.text, entry->line) == 0;
    const char *written = as_wrapped ? entry->wrapped : line.text;
    const bool looks_like_note =
        edition->version >= SCRIPT_VERSION && *words_skip_blanks(written) == NOTE_MARK;
    const size_t start = buffer->length;
    buffer_add_lines(buffer, looks_like_note ? shell_skip_prompt(written) : written);
    const size_t end = buffer->length;
    buffer_add_lines(buffer, entry->script);
    keep_apart(buffer, start, end);
    return moved;
}

/* The head as it was written, with a version line that tells the truth. */
static void write_head(Buffer *buffer, const char *head, int version) {
    const Phrase stated = phrase(VERSION_WORD " %d", version);
    Lines lines = lines_of(head);
    Words words;
    Error unused;
    int old = 0;
    if (!lines_next_statement(&lines) || !version_read(lines.line.text, &old, &unused)) {
        buffer_add_lines(buffer, stated.text);
    } else if (old != version && words_split(&words, lines.line.text, &unused)) {
        buffer_add(buffer, head, (size_t)(lines.start - head));
        buffer_add_text(buffer, stated.text);
        buffer_add_text(buffer, lines.line.text[words.comment] ? " " : "");
        head = lines.start + words.comment;
    }
    buffer_add_lines(buffer, head);
}

bool write_lesson(Buffer *buffer, const Edition *edition, const char *folder, Error *error) {
    bool written = true;
    write_head(buffer, entry_texts(edition->head).comments, edition->version);
    size_t previous = 0;
    for (int i = 0; i < edition->count; i++) {
        buffer_add_lines(buffer, edition->scenes[i]->texts.comments);
        const size_t start = buffer->length;
        written &= write_scene(buffer, edition, i, folder, error);
        if (i > 0) {
            keep_apart(buffer, previous, start);
        }
        previous = start + (!buffer->failed && buffer->text[start] == '\n');
    }
    buffer_add_lines(buffer, entry_texts(edition->tail).comments);
    return written;
}
