#include "core/reader/inference.h"

#include <stdlib.h>

#include "core/reader/diagnosis.h"
#include "core/reader/roles.h"
#include "core/reader/survey.h"

enum {
    FORMS_COUNTED = 256,
    FORMS_TRIED = 8,
    ANCHORS_TRIED = 4,
    DAMAGE_COST = 2,
    SPLIT_RECORD = 4,
    FEW_RECORDS = 6, /* of prompts and totals around a list that has little else to show for it */
};

static const Syntax SYNTAXES[] = {
    {.cut = CUT_LINES},
    {.cut = CUT_LINES, .split = SPLIT_LETTERS},
    {.cut = CUT_LINES, .split = SPLIT_BEFORE_TO},
    {.cut = CUT_LINE_HEADS},
    {.cut = CUT_BRACKETS},
    {.cut = CUT_CLOSING_BRACKETS},
    {.cut = CUT_COMMAS},
    {.cut = CUT_SPACES},
    {.cut = CUT_SPACES, .split = SPLIT_LETTERS},
    {.cut = CUT_LINES, .split = SPLIT_DIGITS},
    {.cut = CUT_SPACES, .split = SPLIT_DIGITS},
    {.cut = CUT_COUNTED, .period = 2},
    {.cut = CUT_COUNTED, .period = 3},
    {.cut = CUT_COUNTED, .period = 4},
    {.cut = CUT_COUNTED, .period = 2, .split = SPLIT_LETTERS},
    {.cut = CUT_COUNTED, .period = 2, .split = SPLIT_DIGITS},
};

/* The first FORMS_COUNTED different keys, and how often each came. */
typedef struct {
    uint64_t keys[FORMS_COUNTED];
    size_t counts[FORMS_COUNTED];
    int size;
} Census;

typedef struct {
    Sample sample;
    const ReviewOptions *options;
    const PegNames *whole;
    Table table;
    Shape candidate;
    Shape *best;
    Survey best_survey;
    size_t best_score;
    bool saw_states;
    bool settled;
    bool out_of_memory;
} Search;

static void census_add(Census *census, uint64_t key) {
    int index = 0;
    while (index < census->size && census->keys[index] != key) {
        index++;
    }
    if (index < FORMS_COUNTED) {
        census->size += index == census->size;
        census->keys[index] = key;
        census->counts[index]++;
    }
}

static int census_commonest(const Census *census) {
    int best = 0;
    for (int i = 1; i < census->size; i++) {
        best = census->counts[i] > census->counts[best] ? i : best;
    }
    return best;
}

static bool covers_half(const Survey *survey) {
    return 2 * survey->move_tokens >= survey->tokens;
}

static bool is_credible(const Survey *survey, const Evidence *evidence, const Syntax *syntax) {
    const bool solves = outcome_solves(&survey->trial) && survey->trial.largest > 1;
    const bool by_lines = syntax->cut == CUT_LINES || syntax->cut == CUT_LINE_HEADS;
    const bool unbroken = survey->interruptions == 0 && survey->main_moves > 1;
    if (survey->moves == 0 || solves) {
        return solves;
    }
    /* Any two numbers make a pair, so counting them off proves nothing by itself. */
    if (syntax->cut == CUT_COUNTED && survey->main_moves < 3) {
        return false;
    }
    if (!by_lines && !covers_half(survey) && !(unbroken && evidence->interchange)) {
        return false;
    }
    if (evidence->interchange) {
        return evidence->directed || unbroken || 2 * survey->main_moves > survey->records;
    }
    if (survey->main_moves > 1) {
        return (evidence->directed && survey->main_moves > 2) ||
               ((evidence->directed || unbroken) && survey->records <= survey->moves + FEW_RECORDS);
    }
    if (!by_lines || syntax->split != SPLIT_NONE) {
        return survey->records == 1 || (evidence->directed && covers_half(survey));
    }
    return survey->records <= survey->moves + (evidence->directed ? FEW_RECORDS : 2);
}

/* Legality counts for less than the moves found, or every other move of a wrong list could win as
 * a smaller solution. The text explained breaks ties. */
static size_t score_of(const Survey *survey, const Evidence *evidence, const Syntax *syntax) {
    const size_t moves =
        (size_t)count_less(survey->main_moves + survey->moves + survey->trial.legal,
                           (Count)DAMAGE_COST * survey->damaged);
    const size_t for_direction = evidence->directed && survey->moves > 1 ? 2 : 1;
    const size_t for_columns = evidence->unexplained ? 2 : evidence->names_spare ? 3 : 4;
    /* A finer cut finds a few more pairs in any title, but twice as many where it is right. */
    const bool plain_lines = syntax->cut == CUT_LINES && syntax->split == SPLIT_NONE;
    const size_t for_lines = plain_lines && survey->interruptions == 0 ? 5 : 3;
    return RECORD_TOKENS * moves * for_direction * for_columns * for_lines + survey->move_tokens;
}

/* Whether the search can stop. One move a line is the rule, so less is asked of that. */
static bool is_beyond_doubt(const Survey *survey, const Evidence *evidence, const Syntax *syntax) {
    if (!evidence->interchange || evidence->unexplained ||
        5 * survey->main_moves < 2 * survey->moves) {
        return false;
    }
    if (syntax->cut == CUT_LINES) {
        return covers_half(survey);
    }
    return survey->trial.legal == survey->moves && 10 * survey->move_tokens >= 9 * survey->tokens;
}

static void try_form(Search *search, const Syntax *syntax, uint64_t form) {
    table_fill(&search->table, search->sample, syntax, form);
    Shape *shape = &search->candidate;
    *shape = (Shape){.syntax = *syntax};
    Evidence evidence;
    if (!roles_assign(&search->table, search->options->pegs, shape, &evidence)) {
        return;
    }
    /* Short words, cut in two, would pass for a move that is printed again and again. */
    if (syntax->split == SPLIT_LETTERS && !evidence.interchange &&
        search->table.width > SPLIT_RECORD) {
        return;
    }
    if (!evidence.directed && table_shows_states(&search->table)) {
        search->saw_states = true;
        return;
    }
    Survey survey;
    search->out_of_memory |= !survey_sample(search->sample, search->options->rules, shape, &survey);
    if (!is_credible(&survey, &evidence, syntax)) {
        return;
    }
    const size_t score = score_of(&survey, &evidence, syntax);
    if (score > search->best_score) {
        search->best_score = score;
        search->best_survey = survey;
        *search->best = *shape;
        search->settled = is_beyond_doubt(&survey, &evidence, syntax);
    }
}

static void try_syntax(Search *search, Syntax syntax) {
    syntax.whole = search->whole;
    Census forms = {0};
    Scanner scanner = {search->sample.start, 1};
    Record record;
    while (scanner_next(&scanner, &syntax, search->sample.stop, &record)) {
        if (record.count > 1 && record.dropped == 0 && !record.has_empty_brackets) {
            census_add(&forms, record_form(&record));
        }
    }
    for (int tried = 0; tried < FORMS_TRIED && tried < forms.size; tried++) {
        const int index = census_commonest(&forms);
        forms.counts[index] = 0;
        try_form(search, &syntax, forms.keys[index]);
    }
}

/* A move that spans lines, or shares one with no separator, starts with a word that recurs. */
static void try_anchors(Search *search) {
    const Syntax short_runs = {.cut = CUT_COUNTED, .period = RECORD_TOKENS, .whole = search->whole};
    Census words = {0};
    Scanner scanner = {search->sample.start, 1};
    Record record;
    while (scanner_next(&scanner, &short_runs, search->sample.stop, &record)) {
        for (int i = 0; i < record.count; i++) {
            if (!record.tokens[i].is_number && record.tokens[i].length > 1) {
                census_add(&words, record.tokens[i].id);
            }
        }
    }
    const size_t most = words.counts[census_commonest(&words)];
    for (int i = 0, tried = 0; i < words.size && tried < ANCHORS_TRIED && !search->settled; i++) {
        if (words.counts[i] > 1 && 4 * words.counts[i] >= most) {
            try_syntax(search, (Syntax){.cut = CUT_ANCHORED, .anchor = words.keys[i]});
            tried++;
        }
    }
}

static bool conclude(const Search *search, Error *error) {
    if (search->out_of_memory) {
        return fail(error, "out of memory");
    }
    if (sample_is_source_code(search->sample, search->best_survey.moves)) {
        return fail(error, "it looks like source code; run the program and check what it prints");
    }
    return search->best_score > 0 || sample_diagnose(search->sample, search->saw_states, error);
}

bool shape_infer(Sample sample, const ReviewOptions *options, const PegNames *whole, Shape *shape,
                 Error *error) {
    Search *search = calloc(1, sizeof *search);
    if (!search) {
        return fail(error, "out of memory");
    }
    search->sample = sample;
    search->options = options;
    search->whole = whole;
    search->best = shape;
    for (int i = 0; i < LENGTH_OF(SYNTAXES) && !search->settled; i++) {
        try_syntax(search, SYNTAXES[i]);
        /* Cut finer, a table of states would pass for moves. */
        search->settled |= search->saw_states && search->best_score == 0;
    }
    if (!search->settled) {
        try_anchors(search);
    }
    const bool found = conclude(search, error);
    free(search);
    return found;
}
