/* The move sequences behind a scene's panels: the part of the model that owns memory. */
#pragma once

#include "core/review.h"
#include "core/scene.h"
#include "core/solution.h"

typedef struct {
    const Solver *solver; /* for a list, one whose rules judge it */
    bool listed;
    bool taken_over;
    Solution given;  /* the solver's or the list's */
    Solution played; /* by hand, if taken over */
} Panel;

/* A sketch has the same moves but runs no solver, which suits checking a thousand scenes. */
typedef enum { STAGE_FULL, STAGE_SKETCH } StageKind;

/* A zeroed stage is empty. A list's panel comes first. */
typedef struct {
    Panel panels[MAX_PANELS];
    int panel_count;
    StageKind kind;
    Review review; /* of the list, whose moves have gone to its panel */
} Stage;

/* Builds the scene's panels. `review` is NULL, or the readable list that the scene names, whose
 * moves are taken. When memory runs out, the stage is left empty. */
bool stage_init(Stage *stage, StageKind kind, const Scene *scene, Review *review);

/* Follows a change of the scene's disks or solvers, or the closing of its list, keeping the panels
 * that still apply. When memory runs out, the stage stays as it was. */
bool stage_refit(Stage *stage, const Scene *scene);

bool stage_copy(Stage *copy, const Stage *stage);
void stage_destroy(Stage *stage);

/* What the panel shows in this scene: moves played by hand count only while it is by hand. */
const Solution *panel_solution(const Panel *panel, const Scene *scene);

/* The panel's moves by hand, cut to `made` moves and ready for more; NULL if memory runs out. */
Solution *panel_take_over(Panel *panel, Count made);
