#include "core/base/encoding.h"

#include <stdlib.h>

#include "core/base/wording.h"
#include "tests/support/test.h"

static void assert_decodes(const char *bytes, size_t size, const char *expected) {
    Error error;
    char *text = encoding_decode(bytes, size, &error);
    if (!text) {
        fail_msg("%s", message_in_english(error).text);
    }
    assert_string_equal(text, expected);
    free(text);
}

#define ASSERT_DECODES(bytes, expected) assert_decodes(bytes, sizeof(bytes) - 1, expected)

TEST(line_ends_become_line_feeds) {
    ASSERT_DECODES("a\r\nb\rc\n\r\rd", "a\nb\nc\n\n\nd");
    ASSERT_DECODES("", "");
}

TEST(utf8_passes_without_its_mark) {
    ASSERT_DECODES("\xEF\xBB\xBFgrößer 盘 😀", "größer 盘 😀");
}

TEST(other_bytes_are_windows_1252) {
    ASSERT_DECODES("n\xB0 \x96 d\xE9j\xE0 \x80\xE9", "n° – déjà €é");
    ASSERT_DECODES("\xC0\x80", "À€");
}

TEST(wide_text_is_read_with_or_without_a_mark) {
    ASSERT_DECODES("\xFF\xFEx\0\r\0\n\0\x3D\xD8\x00\xDE", "x\n😀");
    ASSERT_DECODES("\xFE\xFF\0x\x76\xD8", "x盘");
    ASSERT_DECODES("x\0y\0\xE9\0", "xyé");
    ASSERT_DECODES("\0x\0y\0\xE9", "xyé");
    ASSERT_DECODES("\xFF\xFE\0\0x\0\0\0", "x");
    ASSERT_DECODES("\xFF\xFE\x3D\xD8x\0", "\xEF\xBF\xBDx");
}

TEST(binary_data_is_refused) {
    Error error;
    char *text = encoding_decode("\177ELF\2\1\1\0\0\0\0\0", 12, &error);
    assert_null(text);
    free(text);
    assert_contains(message_in_english(error).text, "binary");
}

TEST(the_cut_into_pieces_does_not_matter) {
    enum { SIZE = 600 };
    static const char BYTES[] = "a\r\n\xC3\xA9\xE2\x82\xF0\x9F\xD8\xDC";
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        char bytes[SIZE] = "\xFF\xFE";
        for (int i = round % 2 * 2; i < SIZE; i++) {
            bytes[i] = BYTES[random_below(&random, LENGTH_OF(BYTES) - 1)];
        }
        Decoder decoder = {0};
        char pieces[DECODED_SIZE(SIZE) + 1];
        size_t length = 0;
        for (int at = 0; at < SIZE; at += 3) {
            length += decoder_feed(&decoder, bytes + at, 3, pieces + length);
        }
        pieces[length + decoder_finish(&decoder, pieces + length)] = '\0';
        assert_decodes(bytes, SIZE, pieces);
    }
}

RUN_TESTS(cmocka_unit_test(line_ends_become_line_feeds),
          cmocka_unit_test(utf8_passes_without_its_mark),
          cmocka_unit_test(other_bytes_are_windows_1252),
          cmocka_unit_test(wide_text_is_read_with_or_without_a_mark),
          cmocka_unit_test(binary_data_is_refused),
          cmocka_unit_test(the_cut_into_pieces_does_not_matter))
