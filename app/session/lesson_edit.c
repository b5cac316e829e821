#include "app/session/lesson_edit.h"

#include "app/options/table.h"
#include "app/scene_open.h"
#include "app/session/exchange.h"
#include "app/session/lecture.h"
#include "app/session/session.h"

enum { ROW_RANGE, ROW_MANNER };
enum { RANGE_TO_THE_END, RANGE_FROM_THE_START, RANGE_STILL };
enum { MANNER_STEPS, MANNER_PLAYS };

void lesson_edit_set_current(Session *session, int index) {
    session->show.now.lesson_scene = session->show.earlier.lesson_scene = index;
}

static bool read_typed_caption(Session *session, Scene *scene, Error *error) {
    Options typed = options_default(COMMAND_WINDOW);
    if (!option_spec(OPTION_CAPTION)->read(&typed, session->controls.field.text, error)) {
        return fail(error, "The caption %s", error->text);
    }
    memcpy(scene->caption, typed.scene.caption, sizeof scene->caption);
    return true;
}

/* As the lesson has it, whatever has been changed on the screen since. */
static bool stored_scene(const Session *session, Scene *scene, Error *error) {
    Stage stage;
    const Options *request = &session->lesson.scenes[session->show.now.lesson_scene].request;
    if (!scene_open(request, NULL, STAGE_SKETCH, scene, &stage, error)) {
        return false;
    }
    stage_destroy(&stage);
    return true;
}

static bool set_caption(Session *session, int button UNUSED, Error *error) {
    Scene stored;
    if (session->lesson.count > 0 &&
        !(stored_scene(session, &stored, error) && read_typed_caption(session, &stored, error) &&
          lesson_replace(&session->lesson, session->show.now.lesson_scene, &stored, error))) {
        return false;
    }
    if (!read_typed_caption(session, session_scene(session), error)) {
        return false;
    }
    exchange_warn_of_missing_characters(session);
    return true;
}

void lesson_edit_caption(Session *session, int which UNUSED) {
    const Dialog dialog = {.title = session->lesson.count > 0 ? "Caption of the lesson’s scene"
                                                              : "Caption",
                           .buttons = {"Set", "Cancel"}};
    prompt_open(session, &dialog, session_scene(session)->caption, set_caption);
}

static bool add_scene(Session *session, int button UNUSED, Error *error) {
    const Choice *choices = session->controls.dialog.choices;
    Scene scene = show_portable_scene(&session->show);
    const Count here = moment_floor(scene.playhead);
    const int index = session->lesson.count > 0 ? session->show.now.lesson_scene + 1 : 0;
    scene.playing = choices[ROW_MANNER].chosen == MANNER_PLAYS;
    scene.until = choices[ROW_RANGE].chosen == RANGE_TO_THE_END ? UNTIL_END : here;
    scene.playhead = moment_at(choices[ROW_RANGE].chosen == RANGE_FROM_THE_START ? 0 : here);
    if (!read_typed_caption(session, &scene, error) ||
        !lesson_insert(&session->lesson, index, &scene, error)) {
        return false;
    }
    lecture_go_to(session, index);
    lesson_edit_set_current(session, index);
    player_jump(&session->show.now.player, session_scene(session), moment_at(here));
    show_clamp(&session->show);
    session->controls.lesson.open |= !session->controls.presenting;
    exchange_warn_of_missing_characters(session);
    return true;
}

void lesson_edit_add(Session *session, int which UNUSED) {
    const Scene *scene = session_scene(session);
    const Dialog dialog = {
        .title = "Add this scene to the lesson",
        .message = {"Type its caption, or leave it empty."},
        .choices = {[ROW_RANGE] = {{"From here to the end", "From the start to here",
                                    "Only this position"},
                                   RANGE_TO_THE_END},
                    [ROW_MANNER] = {{"Next makes one move", "Next plays it through"},
                                    scene->playing}},
        .buttons = {"Add", "Cancel"}};
    prompt_open(session, &dialog, session->lesson.count > 0 ? "" : scene->caption, add_scene);
}

void lesson_edit_end_here(Session *session, int which UNUSED) {
    const Count here = moment_floor(show_portable_scene(&session->show).playhead);
    Scene stored;
    Error error;
    if (!stored_scene(session, &stored, &error)) {
        session_complain(session, &error);
        return;
    }
    stored.until = here;
    stored.playhead = moment_at(count_min(moment_floor(stored.playhead), here));
    if (!lesson_replace(&session->lesson, session->show.now.lesson_scene, &stored, &error)) {
        session_complain(session, &error);
        return;
    }
    session_scene(session)->until = here;
    session->show.now.player.home = count_min(session->show.now.player.home, here);
    session_notify(session, "Scene %d now ends at move %s", session->show.now.lesson_scene + 1,
                   count_grouped(here).text);
}

void lesson_edit_move(Session *session, int direction) {
    const int index = session->show.now.lesson_scene;
    lesson_swap(&session->lesson, index, index + direction);
    lesson_edit_set_current(session, index + direction);
}

/* The deleted scene stays one undo away, from where it can be added again. */
void lesson_edit_delete(Session *session, int which UNUSED) {
    const int deleted = session->show.now.lesson_scene;
    Error error;
    if (!lesson_remove(&session->lesson, deleted, &error)) {
        session_complain(session, &error);
        return;
    }
    const int index = deleted > 0 && deleted == session->lesson.count ? deleted - 1 : deleted;
    if (session->lesson.count > 0) {
        lecture_go_to(session, index);
    }
    lesson_edit_set_current(session, index);
}

static bool save_to(Session *session, const char *path, Error *error) {
    if (!lesson_save(&session->lesson, path, error)) {
        return false;
    }
    session_notify(session, "Saved %s", prompt_full_path(path).text);
    prompt_continue(session);
    return true;
}

static bool save_under_typed_name(Session *session, int button UNUSED, Error *error) {
    FilePath path;
    return prompt_new_file(session, &path, error) && save_to(session, path.text, error);
}

static void save(Session *session, bool rename) {
    const Lesson *lesson = &session->lesson;
    Dialog dialog = {
        .title = "Save the lesson", .message = prompt_folder_note(), .buttons = {"Save", "Cancel"}};
    if (lesson->path[0] && !rename) {
        FilePath path;
        text_format(path.text, sizeof path.text, "%s", lesson->path);
        if (save_to(session, path.text, &dialog.message)) {
            return;
        }
        dialog.message_is_error = true;
    }
    prompt_open(session, &dialog, lesson->path[0] ? lesson->path : "lesson.txt",
                save_under_typed_name);
}

void lesson_edit_save(Session *session, int rename) {
    save(session, rename);
}

State lesson_edit_save_state(const Session *session, int which UNUSED) {
    return available_if(session->lesson.count > 0 || session->lesson.unsaved);
}

static bool save_or_discard(Session *session, int button, Error *error UNUSED) {
    if (button == 0) {
        save(session, false);
    } else {
        prompt_continue(session);
    }
    return true;
}

void lesson_edit_when_safe(Session *session, void (*then)(Session *)) {
    if (!session->lesson.unsaved) {
        then(session);
        return;
    }
    const Dialog dialog = {.title = "Save the lesson first?",
                           .message = {"Some of its scenes are not saved."},
                           .buttons = {"Save", "Discard", "Cancel"}};
    prompt_open(session, &dialog, NULL, save_or_discard);
    session->prompt.then = then;
}
