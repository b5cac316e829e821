#include "app/lesson/lesson_file.h"
#include "tests/app/driver.h"
#include "tests/app/run.h"

/* "Größe" in Windows-1252, and "GrцЯe" in CP1251. */
static const char LESSON[] = "--caption Gr\xF6\xDF"
                             "e\n";

static void choose(Session *session, const char *encoding) {
    drive(session, "Ctrl+Shift+O");
    drive_type(session, encoding);
    drive(session, "Return");
}

TEST(a_guess_is_told_and_saving_says_where_the_original_is) {
    scratch_write_text("source", "--caption \"Сколько ходов для трёх дисков?\"\n");
    run("iconv -f UTF-8 -t CP1251 source > dropped.txt");
    Session *session = drive_open("-n 2");
    drive_drop(session, scratch_path("dropped.txt").text);
    assert_false(session->prompt.open);
    assert_contains(drive_notice(session), "dropped.txt seems to be in CP1251");
    drive(session, "Ctrl+S");
    assert_contains(drive_notice(session), "dropped.original.txt");
    drive(session, "Ctrl+Shift+O");
    assert_contains(drive_notice(session), "No open file is in an older encoding");
    session_destroy(session);
}

TEST(a_close_guess_asks_and_a_click_on_the_words_answers) {
    Session *session = drive_open_lesson("--caption \xE4\xE0\n");
    assert_true(session->prompt.open);
    drive_click(session, drive_text_place(session, "CP866: фр"));
    drive(session, "Ctrl+Return");
    assert_string_equal(drive_scene(session)->caption, "фр");
    session_destroy(session);
}

static void assert_rereads_as_chosen(const Lesson *lesson) {
    const LessonSource source = lesson_source(lesson);
    Lesson fresh;
    Error error;
    assert_true(lesson_reread(&fresh, &source, &error));
    assert_contains(lesson_line(&fresh, 0), "Tьrme");
    lesson_destroy(&fresh);
}

TEST(the_choice_outlasts_reloading_and_recovery) {
    Session *session = drive_open_lesson(LESSON);
    assert_string_equal(drive_scene(session)->caption, "Größe");
    choose(session, "cp1251");
    assert_string_equal(drive_scene(session)->caption, "GrцЯe");
    assert_false(workspace_is_unsaved(&session->model.workspace));
    scratch_write_text("lesson.txt", "--caption T\xFCrme\n");
    assert_rereads_as_chosen(&session->model.workspace.lesson);
    char *copy = lesson_recovery_text(&session->model.workspace.lesson);
    Lesson recovered;
    Error error;
    assert_true(lesson_recover(&recovered, copy, &error));
    assert_rereads_as_chosen(&recovered);
    lesson_destroy(&recovered);
    free(copy);
    session_destroy(session);
}

TEST(a_choice_is_refused_if_it_is_unknown_or_would_lose_work) {
    Session *session = drive_open_lesson(LESSON);
    choose(session, "klingon");
    assert_contains(drive_objection(session), "no encoding called");
    drive(session, "Escape Ctrl+N Return");
    choose(session, "cp1251");
    assert_contains(drive_objection(session), "would lose your changes");
    assert_int_equal(lesson_count(&session->model.workspace.lesson), 2);
    session_destroy(session);
}

TEST(a_list_is_read_by_its_guess_and_a_lesson_stores_another_choice) {
    scratch_write_text("source", "диск 1: левый -> средний\nдиск 2: левый -> правый\n"
                                 "диск 1: средний -> правый\n");
    run("iconv -f UTF-8 -t CP1251 source > list.txt");
    Session *session = drive_open("--list %s", scratch_path("list.txt").text);
    assert_contains(drive_notice(session), "list.txt seems to be in CP1251");
    assert_string_equal(drive_scene(session)->pegs.of[PEG_LEFT], "левый");
    choose(session, "KOI8-R");
    assert_string_equal(drive_scene(session)->pegs.of[PEG_LEFT], "КЕБШИ");
    drive(session, "Ctrl+N Return");
    assert_contains(lesson_line(&session->model.workspace.lesson, 0), "--encoding KOI8-R");
    session_destroy(session);
}

RUN_TESTS(cmocka_unit_test(a_guess_is_told_and_saving_says_where_the_original_is),
          cmocka_unit_test(a_close_guess_asks_and_a_click_on_the_words_answers),
          cmocka_unit_test(the_choice_outlasts_reloading_and_recovery),
          cmocka_unit_test(a_choice_is_refused_if_it_is_unknown_or_would_lose_work),
          cmocka_unit_test(a_list_is_read_by_its_guess_and_a_lesson_stores_another_choice))
