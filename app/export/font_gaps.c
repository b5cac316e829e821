#include "app/export/font_gaps.h"

#include <string.h>

#include "app/os.h"

enum { MOST_NAMED = 8 };

typedef struct {
    Fonts *fonts;
    int count;
    Phrase names;
} Missing;

static void look_through(Missing *missing, const char *text) {
    for (uint32_t character = 0; missing->count <= MOST_NAMED && (character = utf8_next(&text));) {
        char alone[5] = "";
        utf8_put(character, alone);
        const Phrase name = phrase("%s (U+%04X)", alone, (unsigned)character);
        if (fonts_missing(missing->fonts, alone) && !strstr(missing->names.text, name.text)) {
            text_append(missing->names.text, sizeof missing->names.text, "%s%s",
                        missing->count > 0 ? ", " : "",
                        missing->count < MOST_NAMED ? name.text : "and more");
            missing->count++;
        }
    }
}

Error font_gaps_warning(const Storyboard *board, Fonts *fonts) {
    Missing missing = {.fonts = fonts};
    int first_clip = 0;
    for (int i = 0; i < board->clip_count; i++) {
        const Scene *scene = &board->clips[i].scene;
        first_clip = missing.count == 0 ? i : first_clip;
        look_through(&missing, scene->caption);
        look_through(&missing, os_file_name(scene->list));
        for (int peg = 0; peg < PEG_COUNT; peg++) {
            look_through(&missing, scene->pegs.of[peg]);
        }
    }
    Error warning = {""};
    if (missing.count > 0) {
        fail(&warning, "boxes will stand for characters that the fonts lack%s: %s",
             storyboard_is_lesson(board) ? phrase(", first in scene %d", first_clip + 1).text : "",
             missing.names.text);
    }
    return warning;
}
