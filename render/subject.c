#include "render/subject.h"

#include <string.h>

/* Steps a second beyond which highlights would flash more than three times a second. */
static const double FAST_RATE = 6;

static double rate_of(const Subject *subject, double speed) {
    const Timeline *timeline = subject->timeline;
    if (moment_floor(subject->now.at) == subject->track->moves) {
        return 0;
    }
    const double share = (double)subject->track->steps / (double)timeline_lead(timeline)->steps;
    return timeline->sync == SYNC_MOVES ? speed : speed * share;
}

static void drop_fleeting_calls(Subject *subject) {
    const Track *track = subject->track;
    const double moves_a_second = subject->rate * (double)track->moves / (double)track->steps;
    Trace *trace = &subject->trace;
    while (trace->depth > 1 && (double)trace->calls[trace->depth - 1].inner < moves_a_second / 3) {
        trace->depth--;
    }
}

void subject_init(Subject *subject, const Stage *stage, const Scene *scene,
                  const Timeline *timeline, int index, double speed) {
    subject->stage = stage;
    subject->timeline = timeline;
    subject->track = &timeline->tracks[index];
    subject->index = index;
    subject->now = snapshot_take(stage, scene, timeline, index);
    subject->rate = rate_of(subject, speed);
    subject->fast = subject->rate > 0 && speed > FAST_RATE;
    snapshot_trace(&subject->now, &subject->trace);
    subject->hides_future = scene->quiz || (scene->by_hand && !subject->now.by_hand);
    if (subject->now.finished && subject->trace.depth > 0) {
        subject->trace.depth = 1;
        subject->trace.calls[0].part = subject->now.panel->solver->recipe->part_count;
    }
    if (subject->fast) {
        drop_fleeting_calls(subject);
    }
}

const Call *subject_call(const Subject *subject) {
    return subject->trace.depth > 0 ? &subject->trace.calls[subject->trace.depth - 1] : NULL;
}

static Phrase list_title(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return phrase_quoting(strcmp(path, "-") == 0 ? "Move list" : name);
}

Phrase subject_title(const Subject *subject, const Scene *scene, bool brief) {
    const Panel *panel = subject->now.panel;
    if (panel->listed) {
        return list_title(scene->list);
    }
    bool has_twin = false;
    for (int i = 0; i < scene->solver_count; i++) {
        const Solver *other = solver_get(scene->solvers[i]);
        has_twin |= other != panel->solver && other->rules == panel->solver->rules;
    }
    return phrase("%s", !has_twin ? panel->solver->rules->title
                        : brief   ? panel->solver->brief
                                  : panel->solver->label);
}

Phrase subject_off_course(const Subject *subject, const Scene *scene, const char *what) {
    const Solution *solution = subject->now.solution;
    if (solution->goal != PEG_RIGHT) {
        return phrase("No %s here: the solver takes the tower to %s, not %s.", what,
                      scene->pegs.of[PEG_RIGHT], scene->pegs.of[solution->goal]);
    }
    return phrase("No %s here: move %s left the solver’s path.", what,
                  count_grouped(solution->on_course + 1).text);
}

Phrase move_in_words(Move move, const PegNames *pegs) {
    const Phrase disk = move.disk ? phrase("disk %d", move.disk) : phrase("a disk");
    return phrase("%s from %s to %s", disk.text, pegs->of[move.from], pegs->of[move.to]);
}

Phrase move_as_arrow(Peg from, Peg to, const PegNames *pegs) {
    return phrase("%s → %s", pegs->of[from], pegs->of[to]);
}

Phrase move_number_tail(Count number, int most_digits) {
    const CountText text = count_grouped(number);
    if ((int)strlen(count_text(number).text) <= most_digits) {
        return phrase("%s", text.text);
    }
    const size_t groups = most_digits >= 6 ? (size_t)most_digits / 3 : 1;
    return phrase("…%s", text.text + strlen(text.text) - (4 * groups - 1));
}
