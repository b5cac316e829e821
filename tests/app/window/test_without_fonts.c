#include <stdlib.h>

#include "tests/app/driver.h"
#include "tests/app/run.h"

static void take_fonts_away(void) {
    scratch_write_text("no-fonts.conf", "<fontconfig/>");
    setenv("FONTCONFIG_FILE", scratch_path("no-fonts.conf").text, 1);
}

TEST(a_language_without_a_font_is_warned_of_in_english) {
    take_fonts_away();
    Session *session = drive_open("--lang zh");
    const Message said = session->model.screen.notice.message;
    assert_contains(message_in(drive_scene(session)->language, said).text,
                    "try installing fonts-noto-cjk");
    session_destroy(session);
}

TEST(the_systems_language_gives_way_to_english_without_a_font) {
    take_fonts_away();
    const Language *chinese = NULL;
    assert_true(language_find("zh", &chinese));
    Session *session = drive_open_in(chinese, "--tour");
    assert_contains(drive_notice(session), "try installing fonts-noto-cjk");
    drive(session, "Ctrl+Right");
    assert_shows(drive_look(session), "|Lesson|");
    assert_int_equal(fonts_missing(session->viewport.frame->fonts, drive_scene(session)->caption),
                     0);
    session_destroy(session);
}

RUN_TESTS(cmocka_unit_test(a_language_without_a_font_is_warned_of_in_english),
          cmocka_unit_test(the_systems_language_gives_way_to_english_without_a_font))
