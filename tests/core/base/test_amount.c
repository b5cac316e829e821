#include "core/base/amount.h"
#include "tests/core/puzzles/puzzle.h"

#define assert_says(amount, expected) assert_string_equal(message_in_english(amount).text, expected)

TEST(counts_are_exact_until_they_are_too_long) {
    assert_says(amount_count(1048575, 7), "1,048,575");
    assert_says(amount_count(1048575, 6), "1.05×10⁶");
    assert_says(amount_count(9995000, 6), "1.00×10⁷");
    assert_says(amount_count(999, 0), "999");
    assert_says(amount_count(count_power(3, 64) - 1, 20), "3.43×10³⁰");
    assert_string_equal(amount_superscript(1234567890).text, "¹²³⁴⁵⁶⁷⁸⁹⁰");
}

TEST(rough_amounts_round_into_the_next_unit) {
    assert_says(amount_rough(0.25), "0.25");
    assert_says(amount_rough(999.4), "999");
    assert_says(amount_rough(999.6), "1000");
    assert_says(amount_rough(15000), "15,000");
    assert_says(amount_rough(999600), "1 million");
    assert_says(amount_rough(2.5e6), "2.5 million");
    assert_says(amount_rough(999.6e9), "1 trillion");
    assert_says(amount_rough(1.1e30), "1.10×10³⁰");
}

TEST(times_take_the_unit_that_suits_them) {
    assert_says(amount_time(0), "0 s");
    assert_says(amount_time(7.5), "8 s");
    assert_says(amount_time(59.5), "1 min 0 s");
    assert_says(amount_time(200), "3 min 20 s");
    assert_says(amount_time(18600), "5 h 10 min");
    assert_says(amount_time(12 * 86400), "12 days");
    assert_says(amount_time((double)UINT64_MAX), "585 billion years");
}

static const Language *tagged(const char *tag) {
    const Language *language = NULL;
    assert_true(language_find(tag, &language));
    return language;
}

TEST(large_numbers_have_each_languages_own_names) {
    const Message ages = amount_time((double)UINT64_MAX);
    assert_string_equal(message_in(tagged("de"), ages).text, "585 Milliarden Jahre");
    assert_string_equal(message_in(tagged("es"), ages).text, "585 mil millones de años");
    assert_string_equal(message_in(tagged("zh"), ages).text, "5845 亿年");
    assert_string_equal(message_in(tagged("de"), amount_rough(1e12)).text, "1 Billion");
    assert_string_equal(message_in(tagged("de"), amount_rough(2.5e6)).text, "2,5 Millionen");
    assert_string_equal(message_in(tagged("zh"), amount_rough(2.5e6)).text, "250 万");
}

TEST(a_number_can_be_typed_as_it_is_shown) {
    for (int i = 0; i < language_count(); i++) {
        const LongPhrase shown = message_in(language_at(i), amount_exact(1048575));
        assert_string_equal(amount_as_typed(language_at(i), shown.text).text, "1,048,575");
    }
    assert_string_equal(amount_as_typed(tagged("es"), "12 345").text, "12,345");
    assert_string_equal(amount_as_typed(tagged("de"), "12,5%").text, "12.5%");
    assert_string_equal(amount_as_typed(tagged("de"), "12.5%").text, "12.5%");
    assert_string_equal(amount_as_typed(NULL, "12.125%").text, "12.125%");
}

RUN_TESTS(cmocka_unit_test(large_numbers_have_each_languages_own_names),
          cmocka_unit_test(a_number_can_be_typed_as_it_is_shown),
          cmocka_unit_test(counts_are_exact_until_they_are_too_long),
          cmocka_unit_test(rough_amounts_round_into_the_next_unit),
          cmocka_unit_test(times_take_the_unit_that_suits_them))
