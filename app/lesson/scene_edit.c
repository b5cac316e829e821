#include "app/lesson/scene_edit.h"

#include <stdlib.h>
#include <string.h>

#include "app/lesson/script.h"
#include "app/lesson/version.h"
#include "app/options/scene_line.h"

static bool lists_fit(const Edition *edition, Error *error) {
    uint64_t total = 0;
    bool fit = true;
    for (int i = 0; fit && i < edition->count; i++) {
        Options request;
        fit = edition_request(edition, i, &request, error) &&
              list_path_add_size(request.scene.list, &total, error);
    }
    return fit;
}

static void raise_version(Edition *draft, int needed) {
    draft->version = needed > draft->version ? needed : draft->version;
}

static bool put_script(Edition *draft, int index, const SceneLines *text, const SceneLines *notes,
                       Error *error) {
    Buffer buffer = {0};
    script_write(&buffer, entry_texts(draft->scenes[index]).script, text, notes);
    raise_version(draft, text->text[0] || notes->text[0] ? SCRIPT_VERSION : FIRST_LESSON_VERSION);
    return entry_put_script(&draft->scenes[index], &buffer, error);
}

/* Reads the line back into `request`, which shows that it would open again. */
static bool put_line(Edition *draft, int index, const char *line, const char *folder,
                     Options *request, Error *error) {
    EntryTexts texts = entry_texts(draft->scenes[index]);
    texts.line = line;
    texts.wrapped = "";
    texts.folder = folder;
    return entry_put(&draft->scenes[index], texts, error) &&
           edition_request(draft, index, request, error);
}

bool scene_edit_put(Edition *draft, int index, const Scene *scene, Error *error) {
    if (!put_script(draft, index, &scene->text, &scene->notes, error)) {
        return false;
    }
    const EntryTexts texts = entry_texts(draft->scenes[index]);
    const Options defaults = script_defaults(texts.script, &draft->origin->defaults);
    const LineContext context = {&defaults, draft->origin->folder.text};
    Scene rest = *scene;
    rest.text.text[0] = rest.notes.text[0] = '\0';
    raise_version(draft, version_needed(scene));
    SceneText line;
    Options request;
    return line_write(context, &rest, line_comment(texts.line), &line, error) &&
           put_line(draft, index, line.text, context.folder, &request, error) &&
           (!scene->list[0] || lists_fit(draft, error)) && line_try(&request, &rest, error);
}

static bool set_option(Edition *draft, int index, OptionId id, const char *value, Error *error) {
    const EntryTexts texts = entry_texts(draft->scenes[index]);
    SceneText line;
    Options request;
    return line_set_option(texts.line, id, value, &line, error) &&
           put_line(draft, index, line.text, texts.folder, &request, error);
}

bool scene_edit_caption(Edition *draft, int index, const char *caption, Error *error) {
    const bool needed = caption[0] || draft->origin->defaults.scene.caption[0];
    Options request;
    return edition_request(draft, index, &request, error) &&
           (strcmp(request.scene.caption, caption) == 0 ||
            set_option(draft, index, OPTION_CAPTION, needed ? caption : NULL, error));
}

/* The script holds the lines, so the scene's own line must add none, nor let a default in. */
static bool keep_out(Edition *draft, int index, OptionId id, const SceneLines *lines,
                     Error *error) {
    const Scene *defaults = &draft->origin->defaults.scene;
    const SceneLines *usual = id == OPTION_TEXT ? &defaults->text : &defaults->notes;
    if (usual->text[0] && !lines->text[0]) {
        raise_version(draft, SCRIPT_VERSION);
        return set_option(draft, index, id, "", error);
    }
    return !scene_line_gives(draft->scenes[index]->texts.line, id) ||
           set_option(draft, index, id, NULL, error);
}

bool scene_edit_script(Edition *draft, int index, const SceneLines *text, const SceneLines *notes,
                       Error *error) {
    Options request;
    if (!edition_request(draft, index, &request, error)) {
        return false;
    }
    return (strcmp(request.scene.text.text, text->text) == 0 &&
            strcmp(request.scene.notes.text, notes->text) == 0) ||
           (keep_out(draft, index, OPTION_TEXT, text, error) &&
            keep_out(draft, index, OPTION_NOTE, notes, error) &&
            put_script(draft, index, text, notes, error));
}

bool scene_edit_plays(Edition *draft, int index, bool plays, Error *error) {
    Options request;
    if (!set_option(draft, index, OPTION_PLAY, plays ? "" : NULL, error) ||
        !edition_request(draft, index, &request, error)) {
        return false;
    }
    /* No option turns off a default's --play, so the whole scene is then written out. */
    Scene scene;
    if (request.scene.playing == plays) {
        return true;
    }
    request.scene.playing = plays;
    return line_try(&request, &scene, error) && scene_edit_put(draft, index, &scene, error);
}
