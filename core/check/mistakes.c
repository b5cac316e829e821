#include "core/check/mistakes.h"

#include <string.h>

#include "core/base/language.h"

/* Fewer moves than this fit too many stories. */
enum { TELLING_MOVES = 3 };

/* A body is a row of steps, written with the call's own pegs: f for from, t for to and s for spare.
 * Two letters print a move, and three make a call for one disk fewer. The right recursion is
 * "fst ft stf", and "ft" for one disk. */
typedef struct {
    const char *body;
    const char *base; /* for one disk */
    const char *hint;
} Mistake;

/* Translators: a "call" is one of the two recursive calls in a student's program. */
static const char FIRST_CALL[] =
    N_("the first call has its pegs in the wrong order; it must go from the source to the spare");
static const char SECOND_CALL[] =
    N_("the second call has its pegs in the wrong order; it must go from the spare to the target");
static const char MOVE_TO_SPARE[] =
    N_("a move names the spare peg where it should name the target");

/* Where two print the same, the first is named. */
static const Mistake MISTAKES[] = {
    {"fts ft stf", "ft", N_("the first call does not exchange the target and the spare")},
    {"fst ft fts", "ft", N_("the second call does not exchange the source and the spare")},
    {"fts ft fts", "ft", N_("neither call exchanges its pegs")},
    {"fst ft stf", "ft ft",
     N_("the base case falls through and moves its disk twice; does it return?")},
    {"fst stf", "ft",
     N_("only the base case prints a move; the move between the calls is missing")},
    {"ft stf", "ft",
     N_("the first call is missing, which clears the smaller disks out of the way")},
    {"fst ft", "ft", N_("the second call is missing, which brings the smaller disks back on top")},
    {"ft fst stf", "ft", N_("the move is printed before the two calls, not between them")},
    {"fst stf ft", "ft", N_("the move is printed after the two calls, not between them")},
    {"stf ft fst", "ft", N_("the two calls are in the wrong order")},
    {"fst ft fst", "ft", SECOND_CALL},
    {"fst ft sft", "ft", SECOND_CALL},
    {"fst ft tsf", "ft", SECOND_CALL},
    {"fst ft tfs", "ft", SECOND_CALL},
    {"sft ft stf", "ft", FIRST_CALL},
    {"stf ft stf", "ft", FIRST_CALL},
    {"tfs ft stf", "ft", FIRST_CALL},
    {"tsf ft stf", "ft", FIRST_CALL},
    {"fst fs stf", "ft", MOVE_TO_SPARE},
    {"fst ft stf", "fs", MOVE_TO_SPARE},
};

enum { MOST_STEPS = 3, CALL = 3 };

typedef struct {
    int count;
    struct {
        int letters;
        int pegs[CALL]; /* places among the call's own */
    } of[MOST_STEPS];
} Steps;

static Steps steps_of(const char *body) {
    static const char LETTERS[] = "fts";
    Steps steps = {.count = 1};
    for (; *body; body++) {
        if (*body == ' ') {
            steps.count++;
        } else {
            int *letters = &steps.of[steps.count - 1].letters;
            steps.of[steps.count - 1].pegs[(*letters)++] = (int)(strchr(LETTERS, *body) - LETTERS);
        }
    }
    return steps;
}

/* A mistaken recursion, run beside a list. */
typedef struct {
    Steps body;
    Steps base;
    const PackedMove *next;
    int numbers[MAX_DISKS + 1]; /* one more than the list's number for each disk; 0 until seen */
} Trial;

/* The number of disks for which it prints so many moves, or 0. */
static int disks_printing(const Trial *trial, size_t count) {
    size_t calls = 0;
    for (int i = 0; i < trial->body.count; i++) {
        calls += trial->body.of[i].letters == CALL;
    }
    size_t printed = (size_t)trial->base.count;
    int disks = 1;
    for (; printed < count && disks < MAX_DISKS; disks++) {
        printed = calls * printed + (size_t)trial->body.count - calls;
    }
    return printed == count ? disks : 0;
}

/* The list may number its disks in any way, but must keep to it. */
static bool next_move_is(Trial *trial, int disk, Peg from, Peg to) {
    const Move listed = move_unpack(*trial->next++);
    int *number = &trial->numbers[disk];
    *number = *number ? *number : listed.disk + 1;
    return listed.from == from && listed.to == to && listed.disk + 1 == *number;
}

static bool call_matches(Trial *trial, int disks, const Peg pegs[CALL]) {
    const Steps *steps = disks == 1 ? &trial->base : &trial->body;
    for (int i = 0; i < steps->count; i++) {
        const int *places = steps->of[i].pegs;
        const Peg passed[CALL] = {pegs[places[0]], pegs[places[1]], pegs[places[2]]};
        if (!(steps->of[i].letters == CALL ? call_matches(trial, disks - 1, passed)
                                           : next_move_is(trial, disks, passed[0], passed[1]))) {
            return false;
        }
    }
    return true;
}

static bool prints(const Mistake *mistake, Listed listed, int start) {
    const Trial fresh = {steps_of(mistake->body), steps_of(mistake->base), listed.moves, {0}};
    const int disks = disks_printing(&fresh, listed.count);
    for (Peg from = PEG_LEFT; disks > 0 && from < THREE_PEGS; from++) {
        for (Peg to = PEG_LEFT; to < THREE_PEGS; to++) {
            Trial trial = fresh;
            if (from != to && (start == ANY_START || start == (int)from) &&
                call_matches(&trial, disks, (Peg[]){from, to, peg_other(from, to)})) {
                return true;
            }
        }
    }
    return false;
}

const char *mistake_behind(Listed listed, int start) {
    for (int i = 0; i < LENGTH_OF(MISTAKES) && listed.count >= TELLING_MOVES; i++) {
        if (prints(&MISTAKES[i], listed, start)) {
            return MISTAKES[i].hint;
        }
    }
    return NULL;
}
