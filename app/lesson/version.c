#include "app/lesson/version.h"

#include <string.h>

#include "app/options/scene_text.h"

static bool is_in_first_version(SolverId solver) {
    return solver == SOLVER_CLASSIC || solver == SOLVER_ADJACENT || solver == SOLVER_ADJACENT_STACK;
}

/* The scene with only what version 1 could say. It is a list of what stays, so that an option
 * that is added later needs no thought here. */
static Scene as_first_version(const Scene *scene) {
    Scene old = scene_default();
    old.playhead = scene->playhead;
    old.until = scene->until;
    old.speed = scene->speed;
    old.disks = scene->disks;
    old.solver_count = scene->solver_count;
    for (int i = 0; i < scene->solver_count; i++) {
        old.solvers[i] =
            is_in_first_version(scene->solvers[i]) ? scene->solvers[i] : SOLVER_CLASSIC;
    }
    old.sync = scene->sync;
    old.theme = scene->theme;
    old.block = scene->block;
    static const ViewId VIEWS[] = {VIEW_CODE, VIEW_MOVES, VIEW_GRAPH, VIEW_COUNTER};
    for (int i = 0; i < LENGTH_OF(VIEWS); i++) {
        old.shown[VIEWS[i]] = scene->shown[VIEWS[i]];
    }
    old.playing = scene->playing;
    old.quiz = scene->quiz;
    old.by_hand = scene->by_hand;
    old.pegs = scene->pegs;
    memcpy(old.caption, scene->caption, sizeof old.caption);
    memcpy(old.list, scene->list, sizeof old.list);
    return old;
}

int version_needed(const Scene *scene) {
    const Scene old = as_first_version(scene);
    return strcmp(scene_text(&old).text, scene_text(scene).text) == 0 ? FIRST_LESSON_VERSION
                                                                      : SCRIPT_VERSION;
}

bool version_read(const char *line, int *version, Error *error) {
    Words words;
    Count number = 0;
    if (!words_split(&words, line, error) || words.count < 2 ||
        !text_same_word(words.word[0], VERSION_WORD) || !count_parse(words.word[1], &number) ||
        number == 0 || (number <= NEWEST_LESSON_VERSION && words.count > 2)) {
        /* Translators: a line, and the two that it could be, such as "hanoi-lesson 1". */
        return fail(error, "'%s' must read %s %d or %s %d", phrase_quoting(line).text, VERSION_WORD,
                    FIRST_LESSON_VERSION, VERSION_WORD, NEWEST_LESSON_VERSION);
    }
    if (number > NEWEST_LESSON_VERSION) {
        return fail(error,
                    "the lesson's format is version %s, which needs a newer hanoi; this one reads "
                    "up to version %d",
                    count_text(number).text, NEWEST_LESSON_VERSION);
    }
    *version = (int)number;
    return true;
}
