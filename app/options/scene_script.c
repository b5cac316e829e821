#include "app/options/scene_script.h"

#include <string.h>

#include "app/options/scene_line.h"

bool scene_script_is_line(const char *text) {
    const char mark = *words_skip_blanks(text);
    return mark == TEXT_MARK || mark == NOTE_MARK;
}

/* One space after the mark only sets it apart. */
static bool add_line(SceneLines *lines, const char *mark, Error *error) {
    SceneLine line = scene_line_first(mark + 1);
    for (char *tab = line.text; (tab = strchr(tab, '\t'));) {
        *tab = ' ';
    }
    return scene_lines_add(lines, line.text + (line.text[0] == ' '), error);
}

/* Gaps at the start are dropped, but count here, or a script could be of any length. */
static bool read_marked(const char *script, char wanted, SceneLines *lines, Error *error) {
    int count = 0;
    for (const char *line = script; *line; line = words_next_line(line)) {
        const char *mark = words_skip_blanks(line);
        if (*mark == wanted && !(++count > MAX_SCENE_LINES ? scene_lines_refuse_length(error)
                                                           : add_line(lines, mark, error))) {
            return false;
        }
    }
    return true;
}

bool scene_script_read(const char *script, Scene *scene, Error *error) {
    /* Translators: %p is a whole clause, "must be ...", so this may read "Text: %p". */
    return (read_marked(script, TEXT_MARK, &scene->text, error) ||
            fail(error, "the text %p", INNER(*error))) &&
           (read_marked(script, NOTE_MARK, &scene->notes, error) ||
            /* Translators: as "the text %p", for the speaker's notes. */
            fail(error, "the notes %p", INNER(*error)));
}
