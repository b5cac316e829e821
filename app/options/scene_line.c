#include "app/options/scene_line.h"

#include <string.h>

#include "app/options/parse.h"
#include "app/options/shell.h"
#include "app/options/table.h"

/* Moves from an option to the word that holds its value, if that is the next one. */
static OptionId take_option(const Words *words, int *index) {
    const char *attached = NULL;
    const OptionId id = options_identify(words->word[*index], &attached);
    *index +=
        id != OPTION_COUNT && option_spec(id)->value && !attached && *index + 1 < words->count;
    return id;
}

static bool list_goes_on(const char *list, const char *next) {
    return next[0] == ',' ||
           (list[0] && list[strlen(list) - 1] == ',' && !shell_starts_with_option(next));
}

bool scene_line_split(Words *words, const char *line, Error *error) {
    const char *command = strlen(line) > MAX_LINE_BYTES ? line : shell_skip_prompt(line);
    if (!words_split(words, command, error)) {
        return false;
    }
    words->comment += (size_t)(command - line);
    for (int i = 0; i < words->count; i++) {
        const OptionId id = take_option(words, &i);
        const char *word = words->word[i];
        if (id == OPTION_COUNT && strlen(word) == 1 && strchr(CONTINUATION_MARKS, word[0])) {
            /* Translators: %s is a sign such as a backslash. */
            return fail(error, "a %s must end its line, and more options must follow on the next",
                        word);
        }
        while (
            (id == OPTION_VARIANT || id == OPTION_PEGS || id == OPTION_SHOW || id == OPTION_HIDE) &&
            i + 1 < words->count && list_goes_on(word, words->word[i + 1])) {
            words_join(words, i);
        }
    }
    return true;
}

bool scene_line_is_exact(const Words *words) {
    return words->count > 0 && text_same_word(words->word[0], EXACTLY);
}

bool scene_line_read(Options *options, Words *words, Error *error) {
    const bool exact = scene_line_is_exact(words);
    const int skipped = exact || (words->count > 0 && shell_names_program(words->word[0]));
    if (exact) {
        *options = options_default(options->command);
    }
    return options_parse_scene(options, words->count - skipped, words->word + skipped, error);
}

/* Moves past the program's name or EXACTLY. NULL if neither is there. */
static const char *skip_first_word(const char *text) {
    const char *start = words_skip_blanks(text);
    if (!text_same_word(phrase("%.*s", (int)strlen(EXACTLY), start).text, EXACTLY)) {
        return shell_skip_program(text);
    }
    const char *end = start + strlen(EXACTLY);
    const char *next = words_skip_blanks(end);
    return next != end || words_at_line_end(end) ? next : shell_skip_program(text);
}

bool scene_line_starts_afresh(const char *text) {
    return skip_first_word(text) || shell_skip_prompt(text) != words_skip_blanks(text);
}

bool scene_line_has_options(const char *text) {
    const char *options = skip_first_word(text);
    return shell_starts_with_option(options ? options : shell_skip_prompt(text));
}

/* Of a line that ends inside a quote, the words before that count. */
static void find_options(const char *text, bool found[OPTION_COUNT + 1]) {
    Words words;
    Error unused;
    words.count = 1;
    if (!words_split(&words, shell_skip_prompt(scene_line_first(text).text), &unused)) {
        words.count--;
    }
    for (int i = 0; i < words.count; i++) {
        found[take_option(&words, &i)] = true;
    }
}

bool scene_line_gives(const char *line, OptionId id) {
    bool found[OPTION_COUNT + 1] = {false};
    find_options(line, found);
    return found[id];
}

bool scene_line_repeats(const char *line, const char *next) {
    bool first[OPTION_COUNT + 1] = {false};
    bool second[OPTION_COUNT + 1] = {false};
    find_options(line, first);
    find_options(next, second);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (first[id] && second[id] && !option_spec(id)->clear) {
            return true;
        }
    }
    return false;
}

SceneLine scene_line_first(const char *text) {
    SceneLine line;
    const size_t length = strcspn(text, "\r\n");
    const size_t kept = length < sizeof line.text ? length : sizeof line.text - 1;
    memcpy(line.text, text, kept);
    line.text[kept] = '\0';
    return line;
}
