#include "app/export/proofreading.h"

#include "core/scene/markup.h"

static void look_for_tex(Proofreading *proof, const char *line, int number) {
    Markup markup;
    markup_parse(line, &markup);
    if (markup.tex_command[0] && !proof->tex_command.text[0]) {
        proof->tex_command = phrase("%s", markup.tex_command);
        proof->tex_scene = number;
    }
}

void proofreading_add(Proofreading *proof, const Scene *scene, int number) {
    font_gaps_add(&proof->gaps, scene, number);
    const char *rest = scene_lines_start(&scene->text);
    for (SceneLines line; scene_lines_next(&rest, &line);) {
        look_for_tex(proof, line.text, number);
    }
}

static Message warn_of_tex(const Proofreading *proof) {
    if (proof->tex_scene == 0) {
        return message(
            "a formula has the TeX command %s, which shows as letters; type the sign itself",
            proof->tex_command.text);
    }
    return message("a formula in scene %d has the TeX command %s, which shows as letters; type the "
                   "sign itself",
                   proof->tex_scene, proof->tex_command.text);
}

Message proofreading_warning(const Proofreading *proof) {
    const Message boxes = font_gaps_warning(&proof->gaps);
    if (!proof->tex_command.text[0]) {
        return boxes;
    }
    return message_is_empty(&boxes) ? warn_of_tex(proof)
                                    : message("%p; %p", INNER(warn_of_tex(proof)), INNER(boxes));
}
