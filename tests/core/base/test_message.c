#include <stdio.h>

#include "core/base/amount.h"
#include "tests/support/test.h"

extern const Language LANGUAGE_sample;

#define assert_worded(language, said, expected)                                                    \
    assert_string_equal(message_in(language, said).text, expected)

#define assert_like_printf(...)                                                                    \
    assert_worded(NULL, message(__VA_ARGS__), long_phrase(__VA_ARGS__).text)

static Message moves(Count count) {
    return message_plural(count, "%p move", "%p moves", INNER(amount_exact(count)));
}

TEST(english_is_what_printf_gives) {
    assert_like_printf("%s|%-4s|%.2s|%.*s|%*d|", "a", "b", "cdef", 1, "gh", 3, 7);
    assert_like_printf("%d %u %zu %ld %llu %04X %c 100%%", -1, 4000000000U, SIZE_MAX, -5L, ~0ULL,
                       0xABU, 'x');
    assert_like_printf("%g %.1f", 1e-6, 0.25);
    assert_like_printf("%s is safe", "\x1b[2J%s%p\xff");
}

TEST(what_is_too_long_is_cut_as_plain_text_would_be) {
    for (int length = 0; length < 1000; length++) {
        char text[2000] = "";
        for (int i = 0; i < length; i++) {
            text_append(text, sizeof text, "%s", i % 3 ? "a" : "塔");
        }
        const Message inner = message("%s, %s", text, text);
        assert_worded(NULL, message("<%p> %d", INNER(inner), length),
                      long_phrase("<%s, %s> %d", text, text, length).text);
    }
}

TEST(nesting_beyond_the_room_ends_in_an_ellipsis) {
    Message said = message("cause");
    for (int i = 0; i < 2 * MESSAGE_PARTS; i++) {
        said = message("%d:%p", i, INNER(said));
    }
    assert_worded(NULL, said, "39:38:37:36:35:34:33:32:31:30:...");
}

TEST(a_translation_may_reorder_its_arguments) {
    const Message said =
        message("%.*s made %p in %d%% of the time", 3, "Olaf", INNER(moves(12345)), 50);
    assert_worded(NULL, said, "Ola made 12,345 moves in 50% of the time");
    assert_worded(&LANGUAGE_sample, said, "W 50% czasu 12 345 ruchów: Ola");
}

TEST(plurals_follow_the_language_at_any_size) {
    assert_worded(&LANGUAGE_sample, moves(1), "1 ruch");
    assert_worded(&LANGUAGE_sample, moves(12), "12 ruchów");
    assert_worded(&LANGUAGE_sample, moves(22), "22 ruchy");
    assert_worded(&LANGUAGE_sample, moves(1000001), "1 000 001 ruchów");
    assert_contains(message_in(&LANGUAGE_sample, moves(count_power(10, 30) + 3)).text, "003 ruchy");
    assert_worded(NULL, moves(count_power(2, 32) + 1), "4,294,967,297 moves");
}

TEST(a_context_tells_texts_apart_and_never_shows) {
    assert_string_equal(translate(&LANGUAGE_sample, "Move"), "Ruch");
    assert_string_equal(translate(&LANGUAGE_sample, IN_CONTEXT("verb", "Move")), "Przenieś");
    assert_string_equal(translate(&LANGUAGE_sample, IN_CONTEXT("other", "Move")), "Move");
    assert_string_equal(translate(&LANGUAGE_sample, ""), "");
}

TEST(arguments_are_never_translated) {
    assert_worded(&LANGUAGE_sample, message("%s 1.5", "Move"), "Move 1.5");
    assert_worded(&LANGUAGE_sample, message_verbatim("Move"), "Move");
    assert_worded(&LANGUAGE_sample, amount_rough(1.5), "1,5");
}

RUN_TESTS(cmocka_unit_test(english_is_what_printf_gives),
          cmocka_unit_test(what_is_too_long_is_cut_as_plain_text_would_be),
          cmocka_unit_test(nesting_beyond_the_room_ends_in_an_ellipsis),
          cmocka_unit_test(a_translation_may_reorder_its_arguments),
          cmocka_unit_test(plurals_follow_the_language_at_any_size),
          cmocka_unit_test(a_context_tells_texts_apart_and_never_shows),
          cmocka_unit_test(arguments_are_never_translated))
