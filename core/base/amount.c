#include "core/base/amount.h"

#include <math.h>
#include <string.h>

Phrase amount_superscript(int value) {
    static const char *const DIGITS[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const Phrase plain = phrase("%d", value);
    Phrase raised = {""};
    for (const char *digit = plain.text; *digit; digit++) {
        text_append(raised.text, sizeof raised.text, "%s", DIGITS[*digit - '0']);
    }
    return raised;
}

Message amount_exact(Count value) {
    return message_number(count_grouped(value).text);
}

Message amount_count(Count value, int most_digits) {
    const int digits = (int)strlen(count_text(value).text);
    if (digits <= most_digits || digits < 4) {
        return amount_exact(value);
    }
    int leading = (int)((value / count_power(10, digits - 4) + 5) / 10);
    const bool carried = leading == 1000;
    leading = carried ? 100 : leading;
    return message_number(phrase("%d.%02d×10%s", leading / 100, leading % 100,
                                 amount_superscript(digits - 1 + carried).text)
                              .text);
}

Phrase amount_as_typed(const Language *language, const char *typed) {
    const char *thousands = language_thousands(language);
    const char *point = language_point(language);
    Phrase english = {""};
    for (size_t length = 0; *typed && length + 1 < sizeof english.text;) {
        const size_t gap = text_starts_with(typed, thousands) ? strlen(thousands) : *typed == ' ';
        const bool groups = gap > 0 && strspn(typed + gap, "0123456789") == 3;
        const bool divides = !groups && text_starts_with(typed, point);
        english.text[length++] = (char)(groups ? ',' : divides ? '.' : *typed);
        typed += groups ? gap : divides ? strlen(point) : 1;
    }
    return english;
}

Count amount_plural(double value) {
    return value == floor(value) ? (Count)fmin(value, 1e38) : 2;
}

enum { LARGE_NAMES = 3 };

/* How many times larger each name for a large number is than the one before. */
static double name_step(const Language *language) {
    /* Translators: 3 where large numbers are named in thousands (10⁶, 10⁹ and 10¹²), or 4 where
     * they are named in ten thousands (10⁴, 10⁸ and 10¹²). */
    return translate(language, IN_CONTEXT("digits to a name", "3"))[0] == '4' ? 1e4 : 1e3;
}

/* A value as a multiple of a named number. */
typedef struct {
    int name; /* from 0; or -1 if the value is too small for one, or too large */
    double multiple;
} Named;

static Named find_name(const Language *language, double value) {
    const double step = name_step(language);
    double multiple = value / (1e12 / step / step);
    for (int name = 0; multiple >= 0.9995 && name < LARGE_NAMES; name++) {
        if (multiple < step - 0.5) {
            return (Named){name, multiple};
        }
        multiple /= step;
    }
    return (Named){-1, value};
}

/* Three significant digits, or all those before the point. */
static Message few_digits(double value) {
    return value < 999.5 ? message_number(phrase("%.3g", value).text)
                         : amount_count((Count)fmin(value + 0.5, 1e38), value < 1e6 ? 6 : 0);
}

static Message write_rough(const Language *language, double value) {
    const Named named = find_name(language, value);
    const Message digits = few_digits(named.multiple);
    const Count form = amount_plural(round(named.multiple * 100) / 100);
    switch (named.name) {
    case 0:
        /* Translators: 10⁶; with 4 digits to a name, 10⁴. */
        return message_plural(form, "%p million", "%p million", INNER(digits));
    case 1:
        /* Translators: 10⁹; with 4 digits to a name, 10⁸. */
        return message_plural(form, "%p billion", "%p billion", INNER(digits));
    case 2:
        /* Translators: 10¹². */
        return message_plural(form, "%p trillion", "%p trillion", INNER(digits));
    default:
        return digits;
    }
}

Message amount_rough(double value) {
    return message_quantity(write_rough, value);
}

static Message write_years(const Language *language, double years) {
    const Message rough = amount_rough(years);
    if (find_name(language, years).name >= 0) {
        return message(IN_CONTEXT("after million, billion or trillion", "%p years"), INNER(rough));
    }
    return message_plural(amount_plural(years), "%p year", "%p years", INNER(rough));
}

Message amount_time(double seconds) {
    const double day = 86400;
    const double year = 365.25 * day;
    if (seconds >= 2 * year) {
        return message_quantity(write_years, round(seconds / year));
    }
    if (seconds >= 2 * day) {
        const int days = (int)round(seconds / day);
        return message_plural((Count)days, "%d day", "%d days", days);
    }
    const int whole = (int)ceil(seconds - 1e-6);
    if (whole >= 3600) {
        return message("%d h %d min", whole / 3600, whole / 60 % 60);
    }
    return whole >= 60 ? message("%d min %d s", whole / 60, whole % 60) : message("%d s", whole);
}
