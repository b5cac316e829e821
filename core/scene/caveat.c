#include "core/scene/caveat.h"

#include "core/scene/disclosure.h"

static Message sync_caveat(const Panels *panels) {
    for (int i = 0; i < panels->count; i++) {
        const Rules *rules = panels->of[i].solver->rules;
        if (!rules->moves_toured) {
            /* Translators: the name of a puzzle. */
            return message("%p cannot keep in step by position, so the panels go at the same rate.",
                           INNER(message_marked(rules->title)));
        }
    }
    return message("A trace cannot keep in step by position, so the panels go at the same rate.");
}

static Message trace_caveat(const Scene *scene, const Panels *panels) {
    if (scene->list[0]) {
        return message("Beside a move list there is no trace, so each step is a move.");
    }
    for (int i = 0; disclosure_of(scene).workings && i < panels->count; i++) {
        if (!solver_has_calls(panels->of[i].solver)) {
            return message("“%p” makes no calls, so each of its steps is a move.",
                           INNER(message_marked(panels->of[i].solver->label)));
        }
    }
    return (Message){0};
}

Message scene_caveat(const Scene *scene, const Panels *panels) {
    const Timeline timeline = timeline_of(panels, scene);
    if (timeline.scripted && timeline.sync != scene->sync) {
        return sync_caveat(panels);
    }
    return scene->trace ? trace_caveat(scene, panels) : (Message){0};
}
