#include "app/options/shell.h"

#include <string.h>

#include "app/options/words.h"

enum { LONGEST_PROMPT = 300 };

static bool names_program(const char *start, const char *end) {
    const char *name = end;
    while (name > start && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    if (*start == '-' || end - name > (int)strlen("hanoi.exe")) {
        return false;
    }
    const Phrase bare = phrase("%.*s", (int)(end - name), name);
    return text_same_word(bare.text, "hanoi") || text_same_word(bare.text, "hanoi.exe");
}

bool shell_names_program(const char *word) {
    return names_program(word, word + strlen(word));
}

static bool is_dash(uint32_t character) {
    return character == '-' || (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
}

bool shell_starts_with_option(const char *text) {
    const uint32_t dash = utf8_next(&text);
    text += *text == '-';
    return is_dash(dash) && *text >= 'a' && *text <= 'z';
}

/* The end of the first word if that names the program, or NULL. */
static const char *program_end(const char *text) {
    const bool quoted = *text == '"' || *text == '\'';
    const char *end = text + quoted;
    while (!words_at_line_end(end) && (quoted ? *end != *text : words_skip_blanks(end) == end)) {
        utf8_next(&end);
    }
    const bool closed = !quoted || *end == *text;
    return closed && names_program(text + quoted, end) ? end + quoted : NULL;
}

/* PowerShell needs the & before a quoted path. */
static bool may_end_prompt(uint32_t character) {
    return character == '$' || character == '%' || character == '>' || character == '#' ||
           character == '&' || character == 0x276F || character == 0x279C;
}

/* A comment, a quote or an option. A dash on its own may be part of a folder's name. */
static bool is_past_any_prompt(const char *word) {
    const uint32_t first = utf8_next(&word);
    return first == '#' || first == '"' || first == '\'' || (is_dash(first) && *word != ' ');
}

const char *shell_skip_prompt(const char *text) {
    const char *start = words_skip_blanks(text);
    bool starts_word = true;
    for (const char *at = start; !words_at_line_end(at) && at - start < LONGEST_PROMPT;) {
        if (starts_word && is_past_any_prompt(at)) {
            break;
        }
        const bool lone_sign = at == start && (*at == '$' || *at == '%');
        const bool may_end = may_end_prompt(utf8_next(&at));
        const char *next = words_skip_blanks(at);
        if (may_end && (program_end(next) || (lone_sign && shell_starts_with_option(next)))) {
            return next;
        }
        starts_word = next != at;
        at = next;
    }
    return start;
}

const char *shell_skip_program(const char *text) {
    const char *end = program_end(shell_skip_prompt(text));
    return end ? words_skip_blanks(end) : NULL;
}

const char *shell_skip_later_prompt(const char *text) {
    static const char *const PROMPTS[] = {"> ", ">> ", "More? "};
    const char *start = words_skip_blanks(text);
    for (int i = 0; i < LENGTH_OF(PROMPTS); i++) {
        if (text_skip(&start, PROMPTS[i])) {
            return start;
        }
    }
    return text;
}
