#include "app/export/font_gaps.h"

#include <string.h>

#include "app/os/os.h"
#include "core/scene/markup.h"

enum { MOST_NAMED = 8 };

static void look_through(FontGaps *gaps, const char *text) {
    for (uint32_t character = 0; gaps->count <= MOST_NAMED && (character = utf8_next(&text));) {
        char alone[5] = "";
        utf8_put(character, alone);
        const Phrase name = phrase("%s (U+%04X)", alone, (unsigned)character);
        if (fonts_missing(gaps->fonts, alone) && !strstr(gaps->names.text, name.text)) {
            text_append(gaps->names.text, sizeof gaps->names.text, "%s%s",
                        gaps->count > 0 ? ", " : "",
                        gaps->count < MOST_NAMED ? name.text : "and more");
            gaps->count++;
        }
    }
}

static void look_for_tex(FontGaps *gaps, const char *line, int number) {
    Markup markup;
    markup_parse(line, &markup);
    if (markup.tex_command[0] && !gaps->tex_command.text[0]) {
        gaps->tex_command = phrase("%s", markup.tex_command);
        gaps->tex_scene = number;
    }
}

void font_gaps_add(FontGaps *gaps, const Scene *scene, int number) {
    gaps->first_scene = gaps->count == 0 ? number : gaps->first_scene;
    look_through(gaps, scene->caption);
    const char *rest = scene_lines_start(&scene->text);
    for (SceneLines line; scene_lines_next(&rest, &line);) {
        look_through(gaps, line.text);
        look_for_tex(gaps, line.text, number);
    }
    look_through(gaps, os_file_name(scene->list));
    for (Peg peg = PEG_LEFT; peg < scene_peg_count(scene); peg++) {
        look_through(gaps, scene->pegs.of[peg]);
    }
}

static Message warn_of_boxes(const FontGaps *gaps) {
    if (gaps->count == 0) {
        return (Message){0};
    }
    if (gaps->first_scene == 0) {
        return message("boxes will stand for characters that the fonts lack: %s", gaps->names.text);
    }
    return message("boxes will stand for characters that the fonts lack, first in scene %d: %s",
                   gaps->first_scene, gaps->names.text);
}

static Message warn_of_tex(const FontGaps *gaps) {
    if (gaps->tex_scene == 0) {
        return message(
            "a formula has the TeX command %s, which shows as letters; type the sign itself",
            gaps->tex_command.text);
    }
    return message("a formula in scene %d has the TeX command %s, which shows as letters; type the "
                   "sign itself",
                   gaps->tex_scene, gaps->tex_command.text);
}

Message font_gaps_warning(const FontGaps *gaps) {
    if (!gaps->tex_command.text[0]) {
        return warn_of_boxes(gaps);
    }
    return gaps->count == 0
               ? warn_of_tex(gaps)
               : message("%p; %p", INNER(warn_of_tex(gaps)), INNER(warn_of_boxes(gaps)));
}
