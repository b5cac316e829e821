/* A way of taking the tower from the left peg to the right one. */
#pragma once

#include "core/puzzles/emitter.h"
#include "core/puzzles/program.h"
#include "core/puzzles/rules.h"

/* How a solver works, which decides how it is explained. */
typedef enum { KIND_RECURSIVE, KIND_THREE_STACKS, KIND_LOOP, KIND_COUNT } SolverKind;

/* The label, the brief and the method are marked for translation. */
typedef struct {
    const char *name;   /* in options: "adjacent-stack" */
    const char *label;  /* among other solvers: "Adjacent: three stacks" */
    const char *brief;  /* where room is short: "Three stacks" */
    const char *key;    /* that adds or removes its panel in the window: "F4" */
    const char *method; /* "solved with three stacks" */
    const Rules *rules;
    const Program *program; /* its own or, without recursion, one that makes the same moves */

    /* The solver as it really runs. A recursive one may leave it to the walker, which is slower. */
    void (*generate)(int disks, Emitter *emitter);

    SolverKind kind;
} Solver;

static inline bool solver_has_calls(const Solver *solver) {
    return solver->kind == KIND_RECURSIVE;
}

Count solver_total(const Solver *solver, int disks);

/* The position after `made` moves, in O(disks), without running the solver. */
Position solver_position(const Solver *solver, int disks, Count made);

/* Runs the solver for the moves after the first `after`, up to move number `last` (at most the
 * total), in constant memory. False if the sink stopped it. */
bool solver_run(const Solver *solver, int disks, Count after, Count last, MoveSink sink,
                void *context);
