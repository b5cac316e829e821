#include "core/check/leftover.h"

#include <string.h>

#include "core/check/grammar.h"
#include "core/check/mentions.h"

enum { FEW_WORDS = 2 };

/* How a record's words compare with a pattern's. */
typedef struct {
    bool resembles; /* it has most of them */
    bool has_all;
    int foreign; /* its other words */
} Likeness;

static Likeness likeness_to(const Pattern *pattern, Record record) {
    Token own[RECORD_TOKENS];
    Scanner scanner = {pattern->text, pattern->text + strlen(pattern->text), SPLIT_NONE, NULL};
    const int count = scanner_take(&scanner, own, RECORD_TOKENS);
    uint64_t shared_columns = 0;
    int words = 0;
    int shared = 0;
    for (int i = 0; i < count; i++) {
        const bool is_field = own[i].text[own[i].length] == '}';
        uint64_t columns = 0;
        for (int j = 0; !is_field && j < record.count; j++) {
            columns |= (uint64_t)(record.tokens[j].id == own[i].id) << j;
        }
        words += !is_field;
        shared += columns != 0;
        shared_columns |= columns;
    }
    Likeness likeness = {shared > 1 && 2 * shared > words, shared == words, 0};
    for (int j = 0; j < record.count; j++) {
        likeness.foreign += !(shared_columns >> j & 1) && token_is_word(&record.tokens[j]) &&
                            !token_means(&record.tokens[j], CUE_PLACE | CUE_DISK);
    }
    return likeness;
}

static int named_disk(Record record) {
    for (int i = 0; i < record.count; i++) {
        if (grammar_names_disk(record, i)) {
            return i;
        }
    }
    return -1;
}

/* Where the record goes on after a prompt, behind which a first move may stand. */
static int after_prompt(Record record, int first) {
    for (int i = first; i > 0; i--) {
        if (record.tokens[i].glue & (GLUE_COLON | GLUE_STOP)) {
            return i;
        }
    }
    return 0;
}

/* The disk is the number that is called one. Where the list numbers only its disks, any is. */
static Slot slot_of_number(const Pattern *main, Record record, int column) {
    const bool only_disks = pattern_has(main, SLOT_DISK) && !pattern_has(main, SLOT_STEP);
    const int named = named_disk(record);
    const bool is_disk =
        named >= 0 ? column == named : only_disks && !column_means(record, column + 1, CUE_DISK);
    return is_disk ? SLOT_DISK : SLOT_STEP;
}

/* For two pegs whose direction is known. Many strange words may make it a comment. */
static Leftover another_wording(const Context *context, Record record, int from, int to) {
    Slot slots[RECORD_TOKENS] = {0};
    int disks = 0;
    for (int i = 0; i < record.count; i++) {
        slots[i] =
            record.tokens[i].is_number ? slot_of_number(context->main, record, i) : SLOT_TEXT;
        slots[i] = i == from ? SLOT_FROM : i == to ? SLOT_TO : slots[i];
        disks += slots[i] == SLOT_DISK;
    }
    const int start = context->has_moves ? 0 : after_prompt(record, from < to ? from : to);
    const Record move = {record.tokens + start, record.count - start};
    const Likeness likeness = likeness_to(context->main, move);
    const bool is_plain =
        named_disk(record) >= 0 || likeness.resembles || likeness.foreign <= FEW_WORDS;
    return (Leftover){is_plain && disks < 2 ? LEFTOVER_MOVE : LEFTOVER_DOUBT,
                      pattern_spell(move, slots + start),
                      {0}};
}

/* As in "A: 2 1", "Start: 3 2 1", "Tower 1 has 2", "2 | 1" or "[2, 1], []". */
static bool draws_piles(Record record, const Mentions *pegs) {
    const Token *first = record.tokens;
    const Token *last = &record.tokens[pegs->at[pegs->count - 1]];
    const char *after = last->text + last->length;
    bool has_walls = memchr(after, '[', (size_t)(skip_marks(after) - after)) != NULL;
    for (int i = 0; i < record.count; i++) {
        has_walls |= (first[i].glue & GLUE_BAR) || (first[i].glue & GLUE_BRACKET) == GLUE_BRACKET;
    }
    const bool is_labelled = label_mark(first) && !first->is_number;
    const bool is_full_pile = pegs->count == 3 && last->id == 1 && last[-1].id == 2;
    return has_walls || token_means(first, CUE_PILE) ||
           (is_labelled && (!token_is_word(first) || is_full_pile));
}

/* Whether the last two numbers could be two pegs: not so in "1.2", "1 of 1" or "1 2 9". */
static bool ends_in_two_pegs(Record record, const Mentions *pegs) {
    const int source = pegs->at[pegs->count - 2];
    const int target = pegs->at[pegs->count - 1];
    for (int i = source + 1; i < record.count; i++) {
        if (record.tokens[i].is_number && i != target) {
            return false;
        }
    }
    return pegs->count <= 3 && !(record.tokens[target].glue & GLUE_CLAUSE) &&
           record.tokens[source].id != record.tokens[target].id;
}

/* "Solving 1 disk from A to C" belongs with the trace's "Solving 2 disks from A to B". */
static bool is_remark(Context *context, Record record, int first, int second) {
    bool counts_one = false;
    for (int i = 0; i < first; i++) {
        if (grammar_counts_disks(record, i) && record.tokens[i].id > 1) {
            context->trace_word = record.tokens[0].id;
        }
        counts_one |= record.tokens[i].id == 1 && column_means(record, i + 1, CUE_DISK);
    }
    return grammar_is_remark(record, first, second) ||
           (counts_one && record.tokens[0].id == context->trace_word);
}

/* The two neighbouring pegs whose direction is the most certain. */
typedef struct {
    int first;
    int second;
    Direction direction;
    int certain_pairs; /* in the whole record */
} Route;

static Route route_among(Record record, const Mentions *pegs) {
    Route route = {.first = pegs->at[0], .second = pegs->at[1]};
    for (int i = 1; i < pegs->count; i++) {
        const Direction direction = grammar_direction(record, pegs->at[i - 1], pegs->at[i]);
        route.certain_pairs += direction.certainty == DIRECTION_CERTAIN;
        if (direction.certainty > route.direction.certainty) {
            route = (Route){pegs->at[i - 1], pegs->at[i], direction, route.certain_pairs};
        }
    }
    return route;
}

/* What speaks like a remark may yet say which disk goes where. A call does so too, but not in all
 * the words of a move. */
static bool remark_hides_move(const Context *context, Record record, const Route *route) {
    const bool is_call = record.tokens[1].gap[0] == '(' || column_means(record, 0, CUE_CALL);
    return route->direction.certainty && named_disk(record) >= 0 &&
           (!is_call || likeness_to(context->main, record).has_all);
}

/* A base case may speak of "1 disks" or of a tower, in the words of the moves around it. */
static bool may_be_base_case(const Context *context, Record record, const Route *route) {
    return context->has_moves && route->direction.certainty == DIRECTION_CERTAIN &&
           grammar_stated_disks(record, false) <= 1 && record.tokens[0].id != context->trace_word &&
           !column_means(record, 0, CUE_CALL) && likeness_to(context->main, record).resembles;
}

/* "Return C -> A" says too little else to be sure that it is a remark. */
static bool is_terse_arrow(const Context *context, Record record, const Route *route) {
    enum { MOST_TOKENS = 4 };
    return context->has_moves && record.count <= MOST_TOKENS && route->second == route->first + 1 &&
           (record.tokens[route->second].glue & GLUE_ARROW) && !grammar_stated_disks(record, false);
}

/* Above moves that name their disks, the whole journey is a title if it speaks of the tower, leads
 * into a colon, or is labelled as in "Source: A, Destination: C". */
static bool is_title(const Context *context, Record record, const Route *route) {
    const Token *source = &record.tokens[route->first];
    const Token *last = &record.tokens[record.count - 1];
    bool titled = *skip_blanks(last->text + last->length) == ':' ||
                  (route->first > 0 && (source->glue & GLUE_COLON) &&
                   source[-1].length > strlen("from") && token_means(&source[-1], CUE_FROM));
    for (int i = 0; i + 1 < route->first; i++) {
        titled |= column_means(record, i, CUE_PILE);
    }
    return titled && !context->has_moves && pattern_has(context->main, SLOT_DISK) &&
           named_disk(record) < 0;
}

static Leftover just(LeftoverKind kind) {
    return (Leftover){.kind = kind};
}

/* For two pegs of which no word or arrow says which is the source. */
static Leftover examine_undirected(const Context *context, Record record, const Mentions *pegs,
                                   const Route *route) {
    if (likeness_to(context->main, record).resembles) {
        const char *from = strstr(context->main->text, "{from}");
        const bool source_is_first = from && strstr(from, "{to}");
        return source_is_first && !pegs->are_numbers
                   ? another_wording(context, record, route->first, route->second)
                   : just(LEFTOVER_DOUBT);
    }
    if (pegs->are_numbers) {
        return just(ends_in_two_pegs(record, pegs) && !draws_piles(record, pegs) ? LEFTOVER_NUMBERS
                                                                                 : LEFTOVER_REMARK);
    }
    return just(pegs->labels == 2 ? LEFTOVER_REMARK : LEFTOVER_DOUBT);
}

/* For a record that names two pegs or more. */
static Leftover examine_pegs(Context *context, Record record, const Mentions *pegs) {
    const Route route = route_among(record, pegs);
    const bool has_third = pegs->count > 2 && !pegs->are_numbers;
    const bool is_heading_or_call =
        has_third && (pegs->count == 3 || pegs->count == context->vocabulary->pegs.count) &&
        route.certain_pairs < 2;
    if (is_heading_or_call || is_remark(context, record, route.first, route.second)) {
        const bool hides_move = remark_hides_move(context, record, &route) ||
                                (!has_third && (may_be_base_case(context, record, &route) ||
                                                is_terse_arrow(context, record, &route)));
        return just(hides_move ? LEFTOVER_DOUBT : LEFTOVER_REMARK);
    }
    if (is_title(context, record, &route)) {
        return just(LEFTOVER_REMARK);
    }
    if (has_third || route.certain_pairs > 1) {
        return just(pegs->labels >= 2 && !route.direction.certainty ? LEFTOVER_REMARK
                                                                    : LEFTOVER_DOUBT);
    }
    if (route.direction.backwards) {
        return another_wording(context, record, route.second, route.first);
    }
    if (route.direction.certainty) {
        return another_wording(context, record, route.first, route.second);
    }
    return examine_undirected(context, record, pegs, &route);
}

/* For a match of the main wording in which a peg is unknown or missing. */
static Leftover weigh_near_miss(const Context *context, const Match *match, bool at_start,
                                Record record) {
    const bool is_bare = context->main->is_bare;
    const bool knows_one = match->pegs[0] >= 0 || match->pegs[1] >= 0;
    const bool fills_record = at_start && match->end > record.tokens[record.count - 1].text;
    const Span name = match->names[match->pegs[0] >= 0];
    const Token strange = name.length > 0 ? token_at(name.text) : (Token){0};
    const bool has_numbers = token_at(context->vocabulary->pegs.of[0]).is_number;
    const bool is_name = strange.length > 0 && strange.is_number == has_numbers;
    Leftover leftover = {.strange = {name.text, is_name ? name.length : 0}};
    if ((knows_one || context->has_moves) && likeness_to(context->main, record).resembles) {
        leftover.kind = LEFTOVER_DOUBT;
    } else if (knows_one && fills_record && !is_bare) {
        leftover.kind = is_name ? LEFTOVER_DOUBT : LEFTOVER_SUSPECT;
    } else if (knows_one && fills_record) {
        /* Beside bare numbers, "3 7", "hanoi 3" and "3" are no moves. */
        const bool is_lone = record.count == 1 && (context->has_moves || record.tokens->is_number);
        const bool is_aside =
            is_name ? strange.is_number && strange.id > MAX_PEGS + 1 : name.length > 0 || is_lone;
        leftover.kind = is_aside                  ? LEFTOVER_FRAGMENT
                        : is_name && !has_numbers ? LEFTOVER_SUSPECT
                                                  : LEFTOVER_NUMBERS;
    } else if (at_start && !is_bare && match->pegs[0] >= 0) {
        leftover.kind = LEFTOVER_SUSPECT;
    }
    return leftover;
}

static Leftover graver(Leftover one, Leftover other) {
    return other.kind > one.kind ? other : one;
}

/* Whether it is the main wording cut short, or with a peg that is unknown or missing. */
static Leftover examine_damage(const Context *context, Span text, Record record) {
    const Pattern *main = context->main;
    Leftover worst = {0};
    for (const char *at = skip_blanks(text.text); at <= record.tokens[record.count - 1].text;
         at = skip_blanks(skip_token(at))) {
        const bool at_start = at <= record.tokens[0].text;
        Match match;
        if (pattern_match(main, context->vocabulary, at, true, &match)) {
            if (pattern_has(main, SLOT_FROM) && (match.pegs[0] < 0 || match.pegs[1] < 0)) {
                worst = graver(worst, weigh_near_miss(context, &match, at_start, record));
            }
        } else if (at_start && !pattern_match(main, context->vocabulary, at, false, &match) &&
                   match.cut_short_at > 0) {
            worst = graver(worst, just(token_is_word(record.tokens) && !main->is_bare
                                           ? LEFTOVER_SUSPECT
                                           : LEFTOVER_FRAGMENT));
        }
    }
    return worst;
}

static bool names_disk_and_side(Record record) {
    bool number = false;
    bool side = false;
    for (int i = 0; i < record.count; i++) {
        number |= record.tokens[i].is_number;
        side |= token_means(&record.tokens[i], CUE_SIDE);
    }
    return number && side;
}

/* As in "C -> D", "from C to D" or "3 -> 1", whatever the list calls its pegs. */
static bool joins_two_names(Record record, bool numbers) {
    const int reach = numbers ? 1 : 3; /* "from 1 to 9" is a prompt's range */
    for (int first = -1, i = 0; i < record.count; i++) {
        if (record.tokens[i].length == 1 && record.tokens[i].is_number == numbers) {
            if (first >= 0 && i - first <= reach &&
                grammar_direction(record, first, i).certainty == DIRECTION_CERTAIN) {
                return true;
            }
            first = i;
        }
    }
    return false;
}

/* For a record that may tell of a move without naming two of the list's pegs. */
static LeftoverKind examine_half_move(const Context *context, Record record, const Mentions *pegs) {
    const int peg = pegs->at[0];
    const bool places_disk = named_disk(record) >= 0 && (column_means(record, peg - 1, CUE_PLACE) ||
                                                         column_means(record, peg - 2, CUE_PLACE));
    if ((pegs->count == 1 && (places_disk || likeness_to(context->main, record).resembles)) ||
        (pattern_has(context->main, SLOT_SIDE) && names_disk_and_side(record)) ||
        joins_two_names(record, false)) {
        return LEFTOVER_SUSPECT;
    }
    return joins_two_names(record, true) ? LEFTOVER_NUMBERS : LEFTOVER_REMARK;
}

/* Whether it is only pegs' labels and numbers, and no move of this list starts that way. */
static bool is_labelled_piles(const Pattern *main, Record record, const Mentions *pegs) {
    const char mark = label_mark(record.tokens);
    const char *from = strstr(main->text, "{from}");
    if (!mark || pegs->are_numbers || (from && *skip_blanks(from + strlen("{from}")) == mark)) {
        return false;
    }
    int numbers = 0;
    for (int i = 0; i < record.count; i++) {
        numbers += record.tokens[i].is_number;
    }
    return numbers + pegs->labels == record.count;
}

Leftover leftover_examine(Context *context, Span text, Record record) {
    const Mentions pegs = mentions_in(&context->vocabulary->pegs, record);
    if (is_labelled_piles(context->main, record, &pegs)) {
        return just(LEFTOVER_REMARK);
    }
    Leftover leftover = pegs.count >= 2 ? examine_pegs(context, record, &pegs) : (Leftover){0};
    /* Names leave no doubt of what they are, but numbers may be the rest of a damaged move. */
    if (!pegs.are_numbers && (leftover.kind >= LEFTOVER_DOUBT || pegs.count >= 3)) {
        return leftover;
    }
    const Leftover damage =
        context->main->count ? examine_damage(context, text, record) : (Leftover){0};
    if (leftover.kind == LEFTOVER_MOVE) {
        return damage.kind >= LEFTOVER_NUMBERS ? damage : leftover;
    }
    leftover = graver(damage, leftover);
    if (pegs.count < 2) {
        leftover = graver(leftover, just(examine_half_move(context, record, &pegs)));
    }
    /* However often that recurs, it is a move whose other peg's name was not understood. */
    if (pegs.count == 1 && named_disk(record) >= 0 &&
        likeness_to(context->main, record).resembles &&
        record.tokens[0].id == token_at(context->main->text).id) {
        leftover = graver(leftover, just(LEFTOVER_DOUBT));
    }
    const int first = pegs.count > 0 ? pegs.at[0] : record.count - 1;
    return leftover.kind && grammar_is_remark(record, first, pegs.count > 1 ? pegs.at[1] : first)
               ? just(LEFTOVER_REMARK)
               : leftover;
}
