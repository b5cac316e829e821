#include "app/actions/encoding_choice.h"

#include <string.h>

#include "app/actions/lesson_reload.h"
#include "app/files/named_encoding.h"
#include "app/files/text_file.h"
#include "app/lesson/lesson_file.h"
#include "app/os/os.h"

enum { GUESSES_ACROSS = MOST_GUESSES / DIALOG_CHOICE_ROWS };

static Notice notice_of(const char *path, const char *encoding) {
    return encoding ? (Notice){message("%s seems to be in %s. If it looks wrong, Ctrl+Shift+O "
                                       "chooses the encoding.",
                                       phrase_quoting(os_file_name(path)).text, encoding),
                               NOTICE_CAUTION}
                    : (Notice){0};
}

Notice encoding_notice_of_list(const WorkingScene *working) {
    const char *list = working->scene.list;
    return notice_of(list, list[0] ? working->panels.review.guessed_encoding : NULL);
}

static Outcome read_lesson_as(Workspace *workspace, Argument argument) {
    if (workspace_is_unsaved(workspace) || workspace_has_changes(workspace)) {
        return outcome_refusal("Reading the file again would lose your changes. Undo them first.");
    }
    LessonSource source = lesson_source(&workspace->lesson);
    text_format(source.encoding, sizeof source.encoding, "%s", argument.texts[0]);
    Lesson fresh;
    Error error;
    if (!encoding_check_name(argument.texts[0], &error) ||
        !lesson_load_from(&fresh, &source, &error)) {
        return outcome_failed(&error);
    }
    Outcome outcome = reload_lesson(workspace, (Argument){.lesson = &fresh});
    outcome.notice = (Notice){0};
    return outcome;
}

/* The pegs' names are among what changes, so the list settles them again. */
static Outcome read_list_as(WorkingScene *working, Argument argument) {
    Options request = options_default(COMMAND_WINDOW);
    request.scene = working->scene;
    request.given[OPTION_VARIANT] = true;
    request.given[OPTION_DISKS] = working->disks_given;
    text_format(request.scene.encoding, ENCODING_NAME_SIZE, "%s", argument.texts[0]);
    Error error;
    return encoding_check_name(argument.texts[0], &error) &&
                   working_open(working, &request, NULL, &error)
               ? (Outcome){.has_new_text = true}
               : outcome_failed(&error);
}

/* The rows are one choice, which fills the field. A label starts with its encoding. */
static void follow_guess(Question *question, int row) {
    for (int other = 0; other < DIALOG_CHOICE_ROWS; other++) {
        question->choices[other].chosen = other == row ? question->choices[row].chosen : -1;
    }
    const char *label = question->choices[row].labels[question->choices[row].chosen];
    text_format(question->fields[0].text, sizeof question->fields[0].text, "%.*s",
                (int)strcspn(label, ":"), label);
}

static Outcome ask_among(const Guesses *guesses, const char *path, const char *chosen,
                         Handler read_as) {
    const char *current = chosen[0] ? chosen : guesses->of[0].encoding;
    Question question = question_with_field(N_("Which reading is right?"), current,
                                            IN_CONTEXT("dialog button", "Read"), read_as);
    question.note = message("%s does not say which encoding it is in. Choose the words that make "
                            "sense, or type an encoding’s name.",
                            phrase_quoting(os_file_name(path)).text);
    question.fields[0].label = N_("Encoding");
    question.follow_choice = follow_guess;
    for (int row = 0; row < DIALOG_CHOICE_ROWS; row++) {
        question.choices[row].chosen = -1;
    }
    for (int i = 0; i < guesses->count; i++) {
        const Guess *guess = &guesses->of[i];
        ChoiceRow *row = &question.choices[i / GUESSES_ACROSS];
        text_format(row->labels[i % GUESSES_ACROSS], CHOICE_LABEL_SIZE, "%s: %s", guess->encoding,
                    guess->words.text);
        row->chosen = text_same_word(guess->encoding, current) ? i % GUESSES_ACROSS : row->chosen;
    }
    return outcome_ask(&question);
}

static Outcome ask_for_lesson(const Lesson *lesson, const Guesses *guesses) {
    return ask_among(guesses, lesson_path(lesson), lesson_source(lesson).encoding,
                     (Handler){.workspace = read_lesson_as});
}

Outcome encoding_ask(Workspace *workspace, Argument argument UNUSED) {
    const Scene *scene = &workspace->working.scene;
    Guesses guesses = text_file_guesses(scene->list);
    if (guesses.count > 0) {
        return ask_among(&guesses, scene->list, scene->encoding, (Handler){.scene = read_list_as});
    }
    guesses = text_file_guesses(lesson_path(&workspace->lesson));
    return guesses.count > 0 ? ask_for_lesson(&workspace->lesson, &guesses)
                             : outcome_notice(NOTICE_NEWS, "No open file is in an older encoding.");
}

ActionState encoding_state(const Workspace *workspace, int which UNUSED) {
    return available_if(workspace->working.scene.list[0] || lesson_path(&workspace->lesson)[0]);
}

Outcome encoding_confirm(Workspace *workspace, Argument argument UNUSED) {
    const Lesson *lesson = &workspace->lesson;
    const char *guessed = lesson_guessed_encoding(lesson);
    const Guesses guesses = guessed ? text_file_guesses(lesson_path(lesson)) : (Guesses){0};
    /* A western lesson opens without a question, however short it is. */
    return guessed && guesses.is_close && strcmp(guessed, USUAL_ENCODING) != 0
               ? ask_for_lesson(lesson, &guesses)
               : (Outcome){.notice = notice_of(lesson_path(lesson), guessed)};
}
