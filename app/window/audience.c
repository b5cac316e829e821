#include "app/window/audience.h"

#include <string.h>

static Point in_pixels(Point shares, int width, int height) {
    return (Point){shares.x * width, shares.y * height};
}

Controls audience_controls(const Model *model, AudiencePointer pointer, int width, int height) {
    const WorkingScene *working = &model->workspace.working;
    Controls controls = {.zoom = working->zoom.range,
                         .glide_rate = working->player.glide_rate,
                         .hand = working->hand,
                         .problem = working_has_problem(working) ? &working->problem : NULL,
                         .presenting = true,
                         .bare = true,
                         .for_audience = true,
                         .blank = model->screen.blank,
                         .spotlight = model->screen.spotlight,
                         .has_pointer =
                             pointer.inside && (model->screen.spotlight || pointer.dragging),
                         .dragging = pointer.dragging,
                         .pointer = in_pixels(pointer.place, width, height),
                         .dropped_at = in_pixels(pointer.dropped_at, width, height)};
    controls.ink = model_ink_look(model);
    controls.lesson.count = lesson_count(&model->workspace.lesson);
    controls.lesson.current = model->workspace.current;
    memcpy(controls.scrolled_rows, working->scrolled_rows, sizeof controls.scrolled_rows);
    return controls;
}
