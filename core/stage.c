#include "core/stage.h"

static void panel_destroy(Panel *panel) {
    solution_destroy(&panel->given);
    solution_destroy(&panel->played);
}

static bool add_list_panel(Stage *stage, const Scene *scene, Review *review) {
    Panel *panel = &stage->panels[stage->panel_count++];
    *panel = (Panel){.solver = solver_get(scene->solvers[0]), .listed = true};
    if (!solution_init_listed(&panel->given, panel->solver->rules, review->disks, review->goal,
                              &review->legal)) {
        return false;
    }
    panel->given.on_course = review->stray_move ? review->stray_move - 1 : panel->given.total;
    if (review->verdict == VERDICT_ILLEGAL) {
        panel->given.refused = review->refused;
    }
    stage->review = *review;
    stage->review.legal = (MoveList){0};
    return true;
}

bool stage_init(Stage *stage, StageKind kind, const Scene *scene, Review *review) {
    *stage = (Stage){.kind = kind};
    if ((review && !add_list_panel(stage, scene, review)) || !stage_refit(stage, scene)) {
        stage_destroy(stage);
        return false;
    }
    return true;
}

/* An old panel that can stay and is not claimed yet, or -1. */
static int find_reusable(const Stage *stage, const bool *claimed, const Solver *solver, int disks,
                         Peg goal) {
    for (int i = 0; i < stage->panel_count; i++) {
        const Panel *panel = &stage->panels[i];
        if (!claimed[i] && !panel->listed && panel->solver == solver &&
            panel->given.disks == disks && panel->given.goal == goal) {
            return i;
        }
    }
    return -1;
}

static void destroy_unclaimed(Panel *panels, int count, const bool *claimed) {
    for (int i = 0; i < count; i++) {
        if (!claimed[i]) {
            panel_destroy(&panels[i]);
        }
    }
}

bool stage_refit(Stage *stage, const Scene *scene) {
    const bool keeps_list = scene->list[0] && stage->panel_count > 0 && stage->panels[0].listed;
    const Peg goal = keeps_list ? stage->review.goal : PEG_RIGHT;
    const bool runs_solvers = stage->kind == STAGE_FULL && goal == PEG_RIGHT;
    Stage fitted = {{stage->panels[0]}, keeps_list, stage->kind, stage->review};
    bool claimed[MAX_PANELS] = {keeps_list};
    bool borrowed[MAX_PANELS] = {keeps_list};
    bool built = true;
    for (int i = 0; i < scene->solver_count && built; i++) {
        const Solver *solver = solver_get(scene->solvers[i]);
        const int old = find_reusable(stage, claimed, solver, scene->disks, goal);
        borrowed[fitted.panel_count] = old >= 0;
        Panel *panel = &fitted.panels[fitted.panel_count++];
        if (old >= 0) {
            claimed[old] = true;
            *panel = stage->panels[old];
        } else {
            *panel = (Panel){.solver = solver};
            built = runs_solvers
                        ? solution_init_solved(&panel->given, solver, scene->disks)
                        : solution_init_shortest(&panel->given, solver->rules, scene->disks, goal);
        }
    }
    if (!built) {
        destroy_unclaimed(fitted.panels, fitted.panel_count, borrowed);
        return false;
    }
    destroy_unclaimed(stage->panels, stage->panel_count, claimed);
    *stage = fitted;
    return true;
}

bool stage_copy(Stage *copy, const Stage *stage) {
    *copy = (Stage){.kind = stage->kind, .review = stage->review};
    for (int i = 0; i < stage->panel_count; i++) {
        const Panel *panel = &stage->panels[i];
        Panel *twin = &copy->panels[copy->panel_count++];
        *twin = (Panel){panel->solver, panel->listed, panel->taken_over, {0}, {0}};
        if (!solution_copy(&twin->given, &panel->given) ||
            !solution_copy(&twin->played, &panel->played)) {
            stage_destroy(copy);
            return false;
        }
    }
    return true;
}

void stage_destroy(Stage *stage) {
    for (int i = 0; i < stage->panel_count; i++) {
        panel_destroy(&stage->panels[i]);
    }
    *stage = (Stage){0};
}

const Solution *panel_solution(const Panel *panel, const Scene *scene) {
    return scene->by_hand && panel->taken_over ? &panel->played : &panel->given;
}

Solution *panel_take_over(Panel *panel, Count made) {
    if (!panel->taken_over) {
        solution_destroy(&panel->played);
        panel->taken_over = solution_copy(&panel->played, &panel->given);
    }
    if (!panel->taken_over) {
        return NULL;
    }
    solution_truncate(&panel->played, made);
    return &panel->played;
}
