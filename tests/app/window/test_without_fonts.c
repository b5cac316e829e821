#include <stdlib.h>

#include "tests/app/driver.h"
#include "tests/app/run.h"

TEST(a_language_without_a_font_is_warned_of_in_english) {
    scratch_write_text("no-fonts.conf", "<fontconfig/>");
    setenv("FONTCONFIG_FILE", scratch_path("no-fonts.conf").text, 1);
    Session *session = drive_open("--lang zh");
    const Message said = session->model.screen.notice.message;
    assert_contains(message_in(drive_scene(session)->language, said).text,
                    "try installing fonts-noto-cjk");
    session_destroy(session);
}

RUN_TESTS(cmocka_unit_test(a_language_without_a_font_is_warned_of_in_english))
