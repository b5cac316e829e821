#include "core/check/surroundings.h"

#include "core/check/grammar.h"
#include "core/check/mentions.h"

/* How many of the record's tokens start before this place. */
static int tokens_before(Record record, const char *place) {
    int count = 0;
    while (count < record.count && record.tokens[count].text < place) {
        count++;
    }
    return count;
}

/* The first column from this one on that starts a clause or a bracket. */
static int clause_end(Record record, int column) {
    while (column < record.count && !(record.tokens[column].glue & (GLUE_CLAUSE | GLUE_OPEN))) {
        column++;
    }
    return column;
}

bool match_stands_alone(const Pattern *pattern, const char *line, Span match,
                        const Spellings *names, bool follows_moves) {
    const char *end = match.text + match.length;
    Token tokens[RECORD_TOKENS];
    Scanner scanner = {line, line_end(end), SPLIT_NONE, NULL};
    Record record = {tokens, scanner_take(&scanner, tokens, RECORD_TOKENS)};
    const int first = tokens_before(record, match.text);
    const int last = tokens_before(record, end) - 1;
    if (first > last) {
        return !pattern->is_bare;
    }
    if (pattern_has(pattern, SLOT_DISK) && !pattern->is_bare) {
        return first == 0 || !column_means(record, 0, CUE_CALL);
    }
    record.count = clause_end(record, last + 1);
    const Mentions pegs = mentions_in(names, record);
    /* Bare numbers are a move only as a clause of their own, at most behind a prompt. */
    if (pattern->is_bare && pegs.are_numbers && !pattern->spans_lines) {
        const bool follows_prompt =
            first > 0 && !follows_moves && token_is_word(&tokens[first - 1]) &&
            (tokens[first].glue & (GLUE_CLAUSE | GLUE_OPEN | GLUE_RIGHTWARDS));
        return record.count == last + 1 && (first == 0 || follows_prompt);
    }
    const bool has_spare = !pegs.are_numbers && !pattern->spans_lines &&
                           (first > 0 || pattern->is_bare) && pegs.count - pegs.labels == 3;
    return !has_spare && !grammar_is_remark(record, pegs.count ? pegs.at[0] : first, last);
}
