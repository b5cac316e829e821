/* Records of one form set under one another, and what their columns hold. */
#pragma once

#include "core/check/tally.h"

enum {
    TABLE_ROWS = 1024,
    TABLE_MOST_CREDIT = 106, /* for a row */
    TABLE_MANY_ROWS = 3,     /* enough to show what varies */
    TABLE_VARYING_WORDS = 4  /* two pegs, a disk and the spare */
};

enum { NO_COLUMN = -1 };

typedef struct {
    const Token *rows[TABLE_ROWS];    /* the first is the model for the others */
    uint64_t differences[TABLE_ROWS]; /* the columns whose words are not the model's */
    int count;
    int width;
    Record heading;          /* the line above the first row */
    bool ends_at_last_field; /* the records may run into what follows a move */
} Table;

typedef struct {
    Tally tally;
    bool counts_steps; /* numbers that only rise, or only fall */
    bool alternates;   /* every other number is the first, as the smallest disk's is */
    bool names_disk;
    bool names_spare;
} Column;

/* A table with its columns looked over. */
typedef struct {
    const Table *table;
    Record model;
    Column columns[RECORD_TOKENS];
    uint64_t free_words; /* columns that may vary without being pegs */
    int peg_count;
} Study;

Study table_study(const Table *table, int peg_count);

static inline uint64_t column_bit(int column) {
    return (uint64_t)1 << column;
}
