#include "core/check/table.h"

#include "core/check/grammar.h"

static bool heading_means(const Table *table, int column, unsigned cues) {
    return table->heading.count == table->width && column_means(table->heading, column, cues);
}

static Column column_of(const Table *table, Record model, int index) {
    Column column = {0};
    const Token *first = &model.tokens[index];
    int rises = 0;
    int falls = 0;
    int turns = 0;
    for (int row = 0; row < table->count; row++) {
        const uint32_t value = table->rows[row][index].id;
        const uint32_t previous = table->rows[row > 0 ? row - 1 : 0][index].id;
        tally_add(&column.tally, &table->rows[row][index]);
        rises += value > previous;
        falls += value < previous;
        turns += (value == first->id) != (previous == first->id);
    }
    const int steps = table->count - 1;
    const bool varies = column.tally.distinct > 1;
    if (first->is_number) {
        column.counts_steps = steps > 1 && (rises == steps || falls == steps);
        column.alternates = steps > 1 && 5 * turns >= 4 * steps;
        column.names_disk =
            grammar_names_disk(model, index) || heading_means(table, index, CUE_DISK);
    } else if (varies) {
        column.names_disk =
            column_means(model, index - 1, CUE_DISK) ||
            (column_means(model, index + 1, CUE_DISK) && first[1].glue == GLUE_SPACE);
    }
    column.names_spare = varies && (column_means(model, index - 1, CUE_SPARE) ||
                                    column_means(model, index - 2, CUE_SPARE));
    return column;
}

Study table_study(const Table *table, int peg_count) {
    Study study = {.table = table, .model = {table->rows[0], table->width}, .peg_count = peg_count};
    for (int i = 0; i < table->width; i++) {
        const Column *column = &study.columns[i];
        study.columns[i] = column_of(table, study.model, i);
        study.free_words |= column->names_disk || column->names_spare ? column_bit(i) : 0;
    }
    return study;
}
