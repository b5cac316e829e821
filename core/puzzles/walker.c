#include "core/puzzles/walker.h"

#include "core/base/text.h"

static const Body *body_of(const Walker *walker, int procedure, int disks) {
    return disks <= walker->grain.base ? &walker->base_bodies[procedure]
                                       : &walker->program->of[procedure].body;
}

/* What entering a call, or returning from it, counts for. */
static unsigned edge_weight(const Walker *walker, Measure measure) {
    return measure == MEASURE_EVENTS || (measure == MEASURE_STEPS && walker->grain.traced);
}

static const Count *statement_lengths(const Walker *walker, const Statement *statement, int disks) {
    static const Count ONE_MOVE[MEASURE_COUNT] = {1, 1, 1};
    return statement->is_call ? walker->lengths[statement->procedure]
                                               [statement_disks(walker->program, statement, disks)]
                              : ONE_MOVE;
}

static void measure_call(Walker *walker, int procedure, int disks) {
    const Body *body = body_of(walker, procedure, disks);
    const int count = disks > 0 ? body->count : 0;
    Count moves = 0;
    Count events = 2;
    Count steps = walker->grain.traced ? 2 : 0;
    for (int i = 0; i < count; i++) {
        const Count *inner = statement_lengths(walker, &body->of[i], disks);
        moves += inner[MEASURE_MOVES];
        events += inner[MEASURE_EVENTS];
        steps += inner[MEASURE_STEPS];
    }
    Count *lengths = walker->lengths[procedure][disks];
    lengths[MEASURE_MOVES] = moves;
    lengths[MEASURE_EVENTS] = events;
    lengths[MEASURE_STEPS] = disks > 0 && disks <= walker->grain.block ? 1 : steps;
}

/* A procedure may hand all its disks to a later one, so those are measured first. */
void walker_init(Walker *walker, const Program *program, int disks, Grain grain) {
    walker->program = program;
    walker->disks = disks;
    walker->grain = grain;
    for (int procedure = 0; procedure < program->count; procedure++) {
        walker->base_bodies[procedure] = program_base_body(program, procedure, grain.base);
    }
    for (int size = 0; size <= disks; size++) {
        for (int procedure = program->count - 1; procedure >= 0; procedure--) {
            measure_call(walker, procedure, size);
        }
    }
}

Count walker_convert(const Walker *walker, Measure from, Count done, Measure to) {
    const unsigned entry_from = edge_weight(walker, from);
    const unsigned entry_to = edge_weight(walker, to);
    const int block = to == MEASURE_STEPS ? walker->grain.block : 0;
    int procedure = 0;
    int disks = walker->disks;
    Count converted = 0;
    done = count_min(done, walker_total(walker, from));
    while (done > 0) {
        const Count *lengths = walker->lengths[procedure][disks];
        /* After a call's last move, its return is still to come. */
        if (done == lengths[from] && (from != MEASURE_MOVES || entry_to == 0)) {
            return converted + lengths[to];
        }
        if (disks > 0 && disks <= block) {
            return converted;
        }
        done -= entry_from;
        converted += entry_to;
        for (const Statement *statement = body_of(walker, procedure, disks)->of; done > 0;
             statement++) {
            const Count *inner = statement_lengths(walker, statement, disks);
            if (statement->is_call && done <= inner[from]) {
                procedure = statement->procedure;
                disks = statement_disks(walker->program, statement, disks);
                break;
            }
            done -= inner[from];
            converted += inner[to];
        }
    }
    return converted;
}

Call walker_first_call(const Walker *walker) {
    return (Call){.disks = walker->disks, .line = LINE_ENTERED, .pegs = {0, 1, 2, 3}};
}

Move call_journey(const Walker *walker, const Call *call) {
    return (Move){call->aside + call->disks, call->pegs[0],
                  call->pegs[call_procedure(walker, call)->peg_count - 1]};
}

Count call_line_start(const Walker *walker, const Call *call, int line, Measure measure) {
    const Body *body = call_body(walker, call);
    Count done = call_start(call, measure) + edge_weight(walker, measure);
    for (int i = 0; i < line; i++) {
        done += statement_lengths(walker, &body->of[i], call->disks)[measure];
    }
    return done;
}

static inline void fill_child(const Walker *walker, const Call *call, const Statement *statement,
                              Call *child) {
    child->procedure = statement->procedure;
    child->disks = statement_disks(walker->program, statement, call->disks);
    child->aside =
        call->aside + (statement->size == SIZE_BELOW_SPLIT ? call->disks - child->disks : 0);
    child->line = LINE_ENTERED;
    for (int i = 0; i < MAX_PEGS; i++) {
        child->pegs[i] = call->pegs[statement->pegs[i]];
    }
}

/* Sets the call's line to the statement that holds the number. If that is a call, fills in
 * `child` and returns true. */
static inline bool find_line(const Walker *walker, Call *call, Measure measure, Count number,
                             Call *child) {
    const Statement *body = call_body(walker, call)->of;
    Count moves = call->moves_before;
    Count events = call->events_before + 1;
    Count left = number - (measure == MEASURE_MOVES ? moves : events);
    int line = 0;
    for (const Count *lengths;
         (lengths = statement_lengths(walker, &body[line], call->disks))[measure] < left; line++) {
        left -= lengths[measure];
        moves += lengths[MEASURE_MOVES];
        events += lengths[MEASURE_EVENTS];
    }
    call->line = line;
    if (body[line].is_call) {
        child->moves_before = moves;
        child->events_before = events;
        fill_child(walker, call, &body[line], child);
    }
    return body[line].is_call;
}

static inline bool starts_or_ends_at(const Walker *walker, const Call *call, Count event) {
    return event == call->events_before + 1 ||
           event == call->events_before + call_length(walker, call, MEASURE_EVENTS);
}

static inline int descend(const Walker *walker, Measure measure, Count number, Call *calls) {
    Call *call = calls;
    *call = walker_first_call(walker);
    while (!(measure == MEASURE_EVENTS && starts_or_ends_at(walker, call, number)) &&
           find_line(walker, call, measure, number, call + 1)) {
        call++;
    }
    return (int)(call - calls) + 1;
}

/* A constant measure lets the compiler make a loop for each, which is much quicker. */
int walker_descend(const Walker *walker, Measure measure, Count number, Call *calls) {
    return measure == MEASURE_EVENTS ? descend(walker, MEASURE_EVENTS, number, calls)
                                     : descend(walker, MEASURE_MOVES, number, calls);
}

Call call_child(const Walker *walker, const Call *call, int line) {
    Call child = {.moves_before = call_line_start(walker, call, line, MEASURE_MOVES),
                  .events_before = call_line_start(walker, call, line, MEASURE_EVENTS)};
    fill_child(walker, call, &call_body(walker, call)->of[line], &child);
    return child;
}

Move call_move(const Walker *walker, const Call *call, int line) {
    const uint8_t *pegs = call_body(walker, call)->of[line].pegs;
    return (Move){call->aside + call->disks, call->pegs[pegs[0]], call->pegs[pegs[1]]};
}

static void carry_whole(Position *position, const Walker *walker, const Call *call) {
    const Move journey = call_journey(walker, call);
    const DiskSet disks = disks_up_to(journey.disk) & ~disks_up_to(call->aside);
    position->on[journey.from] &= ~disks;
    position->on[journey.to] |= disks;
}

Position walker_position(const Walker *walker, Count made) {
    Position position = position_tower(walker->disks, PEG_LEFT);
    Call call = walker_first_call(walker);
    made = count_min(made, walker_total(walker, MEASURE_MOVES));
    for (int line = 0; made > 0;) {
        if (!call_body(walker, &call)->of[line].is_call) {
            position_apply(&position, call_move(walker, &call, line++));
            made--;
            continue;
        }
        const Call child = call_child(walker, &call, line++);
        const Count moves = call_length(walker, &child, MEASURE_MOVES);
        if (made < moves) {
            call = child;
            line = 0;
        } else {
            carry_whole(&position, walker, &child);
            made -= moves;
        }
    }
    return position;
}

CallText call_text(const Walker *walker, const Call *call, const PegNames *pegs) {
    const Procedure *procedure = call_procedure(walker, call);
    CallText text;
    text_format(text.text, sizeof text.text, procedure->takes_aside ? "%s(%d, %d" : "%s(%d",
                procedure->name, call->disks, call->aside);
    for (int i = 0; i < procedure->peg_count; i++) {
        text_append(text.text, sizeof text.text, ", %s%s", pegs->of[call->pegs[i]],
                    i + 1 == procedure->peg_count ? ")" : "");
    }
    return text;
}
