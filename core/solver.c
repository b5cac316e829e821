#include "core/solver.h"

#include "core/recursion.h"
#include "core/three_stacks.h"

static const Solver SOLVERS[SOLVER_COUNT] = {
    [SOLVER_CLASSIC] = {"classic", "Classic", "Classic", "solved by recursion", &RULES_CLASSIC,
                        &RECIPE_CLASSIC, recursion_classic, KIND_RECURSIVE},
    [SOLVER_ADJACENT] = {"adjacent", "Adjacent: recursion", "Adjacent", "solved by recursion",
                         &RULES_ADJACENT, &RECIPE_ADJACENT, recursion_adjacent, KIND_RECURSIVE},
    [SOLVER_ADJACENT_STACK] = {"adjacent-stack", "Adjacent: three stacks", "Three stacks",
                               "solved with three stacks", &RULES_ADJACENT, NULL,
                               three_stacks_generate, KIND_THREE_STACKS},
};

const char *role_name(Role role) {
    return (const char *const[]){"from", "via", "to"}[role];
}

const Solver *solver_get(SolverId id) {
    return &SOLVERS[id];
}

Count solver_total(const Solver *solver, int disks) {
    return count_power(solver->rules->radix, disks) - 1;
}

Position solver_position(const Solver *solver, int disks, Count made) {
    const Position start = position_tower(disks, PEG_LEFT);
    return solver->rules->advance(&start, disks, PEG_RIGHT, made);
}

bool solver_run(const Solver *solver, int disks, Count after, Count last, MoveSink sink,
                void *context) {
    Emitter emitter;
    emitter_init(&emitter, after, last, sink, context);
    solver->generate(disks, &emitter);
    return !emitter.refused;
}
