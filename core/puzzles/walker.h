/* Finds any point of a program's run in O(disks), from a table of how long each call is.
 *
 * A run is a series of events: calls, moves and returns. It can be measured in three ways. */
#pragma once

#include "core/base/count.h"
#include "core/puzzles/program.h"

typedef enum {
    MEASURE_MOVES,
    MEASURE_EVENTS,
    MEASURE_STEPS, /* the moves or, when traced, the events; but a block is one */
    MEASURE_COUNT
} Measure;

/* How finely a run is followed. */
typedef struct {
    int base; /* the recursion stops at 0 disks, or at 1 */
    bool traced;
    int block; /* a call for up to so many disks is a block; 0 for none */
} Grain;

typedef struct {
    Count lengths[MAX_PROCEDURES][MAX_DISKS + 1][MEASURE_COUNT]; /* filled up to `disks` */
    const Program *program;
    int disks;
    Grain grain;
    Body base_bodies[MAX_PROCEDURES];
} Walker;

void walker_init(Walker *walker, const Program *program, int disks, Grain grain);

static inline Count walker_total(const Walker *walker, Measure measure) {
    return walker->lengths[0][walker->disks][measure];
}

/* How far the run is by one measure, at the first point where it is `done` by another. Between
 * moves and events, either way; and between steps and the measure that they are made of. */
Count walker_convert(const Walker *walker, Measure from, Count done, Measure to);

/* The position after `made` moves. */
Position walker_position(const Walker *walker, Count made);

/* One call of a procedure. */
typedef struct {
    Count moves_before, events_before; /* the call itself is the next event */
    int procedure;
    int disks;
    int aside; /* smaller disks that are elsewhere, so its largest is `aside + disks` */
    int line;  /* the running statement, LINE_ENTERED, or the body's count once it has ended */
    Peg pegs[MAX_PEGS];
} Call;

enum { LINE_ENTERED = -1 };

Call walker_first_call(const Walker *walker);

static inline const Procedure *call_procedure(const Walker *walker, const Call *call) {
    return &walker->program->of[call->procedure];
}

static inline bool call_is_base_case(const Walker *walker, const Call *call) {
    return call->disks <= walker->grain.base;
}

static inline bool call_is_block(const Walker *walker, const Call *call) {
    return call->disks > 0 && call->disks <= walker->grain.block;
}

/* The statements that it runs. */
static inline const Body *call_body(const Walker *walker, const Call *call) {
    return call_is_base_case(walker, call) ? &walker->base_bodies[call->procedure]
                                           : &call_procedure(walker, call)->body;
}

static inline Count call_length(const Walker *walker, const Call *call, Measure measure) {
    return walker->lengths[call->procedure][call->disks][measure];
}

/* In moves or events. */
static inline Count call_start(const Call *call, Measure measure) {
    return measure == MEASURE_MOVES ? call->moves_before : call->events_before;
}

/* Its largest disk, from its first peg to its last. */
Move call_journey(const Walker *walker, const Call *call);

/* The moves or events that are done when a line of its body begins; the body's count gives the end
 * of its last. */
Count call_line_start(const Walker *walker, const Call *call, int line, Measure measure);

/* Fills `calls`, from the first to the one whose own move, start or return has this number among
 * the moves or the events, counted from 1. Returns how many that is. */
int walker_descend(const Walker *walker, Measure measure, Count number, Call *calls);

/* The call, or the move, that a line makes. */
Call call_child(const Walker *walker, const Call *call, int line);
Move call_move(const Walker *walker, const Call *call, int line);

/* Returned by value, so that `call_text(...).text` can be an argument. */
typedef struct {
    char text[64 + MAX_PEGS * (PEG_NAME_SIZE + 2)];
} CallText;

/* "hanoi(2, A, C, B)" */
CallText call_text(const Walker *walker, const Call *call, const PegNames *pegs);
