#include "core/puzzles/trace.h"

static Count call_end(const Walker *walker, const Call *call, Measure measure) {
    return call_start(call, measure) + call_length(walker, call, measure);
}

void trace_seek(Trace *trace, const Walker *walker, Measure measure, Count number) {
    const bool by_events = measure == MEASURE_EVENTS;
    trace->depth = 0;
    trace->kind = EVENT_NONE;
    if (number == 0) {
        return;
    }
    trace->depth = walker_descend(walker, measure, number, trace->calls);
    const Call *last = &trace->calls[trace->depth - 1];
    if (by_events && number == last->events_before + 1) {
        trace->kind = EVENT_CALL;
    } else if (by_events && number == call_end(walker, last, measure)) {
        trace->kind = EVENT_RETURN;
        trace->depth--;
    } else {
        trace->kind = EVENT_MOVE;
    }
}

bool trace_advance(Trace *trace, const Walker *walker) {
    if (trace->kind == EVENT_NONE) {
        trace_seek(trace, walker, MEASURE_EVENTS, 1);
        return true;
    }
    if (trace->depth == 0) {
        return false;
    }
    Call *call = &trace->calls[trace->depth - 1];
    const Body *body = call_body(walker, call);
    if (++call->line == body->count) {
        trace->kind = EVENT_RETURN;
        trace->depth--;
    } else if (body->of[call->line].is_call) {
        trace->kind = EVENT_CALL;
        trace->calls[trace->depth++] = call_child(walker, call, call->line);
    } else {
        trace->kind = EVENT_MOVE;
    }
    return true;
}

Count trace_done(const Trace *trace, const Walker *walker, Measure measure) {
    if (trace->kind == EVENT_NONE) {
        return 0;
    }
    const Call *call = trace_event_call(trace);
    return trace->kind == EVENT_RETURN ? call_end(walker, call, measure)
                                       : call_line_start(walker, call, call->line + 1, measure);
}

/* Each call that is not on the stack has had its return too. */
Count trace_calls_made(const Trace *trace, const Walker *walker) {
    return (trace_done(trace, walker, MEASURE_EVENTS) - trace_done(trace, walker, MEASURE_MOVES) +
            (unsigned)trace->depth) /
           2;
}

Count trace_step_over(const Walker *walker, Measure measure, Count done) {
    Trace next;
    trace_seek(&next, walker, measure, done + 1);
    for (int level = 1; level < next.depth; level++) {
        if (call_start(&next.calls[level], measure) == done) {
            return call_end(walker, &next.calls[level], measure);
        }
    }
    return done + 1;
}

Count trace_step_out(const Walker *walker, Measure measure, Count done) {
    Trace now;
    trace_seek(&now, walker, measure, done);
    for (int level = now.depth - 1; level >= 0; level--) {
        if (call_end(walker, &now.calls[level], measure) > done) {
            return call_end(walker, &now.calls[level], measure);
        }
    }
    return walker_total(walker, measure);
}
