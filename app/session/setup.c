#include "app/session/setup.h"

#include "app/session/exchange.h"
#include "app/session/session.h"

static void refit(Session *session, const Scene *scene) {
    Error error;
    if (!show_refit(&session->show, scene, &error)) {
        session_complain(session, &error);
    }
}

void setup_disks(Session *session, int direction) {
    Scene scene = *session_scene(session);
    scene.disks += direction;
    if (scene.list[0]) {
        exchange_judge_list(session, scene.solvers[0], scene.disks);
    } else {
        refit(session, &scene);
    }
}

State setup_disks_state(const Session *session, int direction) {
    const Scene *scene = &session->show.now.scene;
    return available_if(scene->disks + direction >= 1 && scene->disks + direction <= MAX_DISKS);
}

static int block_after(const Scene *scene, int direction) {
    return (scene->block < scene->disks ? scene->block : scene->disks) + direction;
}

void setup_block(Session *session, int direction) {
    Place *now = &session->show.now;
    if (!now->scene.playing) {
        player_jump(&now->player, &now->scene, player_destination(&now->player, &now->scene));
    }
    now->scene.block = block_after(&now->scene, direction);
}

State setup_block_state(const Session *session, int direction) {
    const Scene *scene = &session->show.now.scene;
    const int block = block_after(scene, direction);
    return available_if(!scene->list[0] && !scene->by_hand && block >= 0 && block <= scene->disks);
}

/* Beside a list, the solver also says by which rules the list is judged. */
void setup_panel(Session *session, int solver) {
    Scene scene = *session_scene(session);
    if (scene.list[0] && scene_find_solver(&scene, (SolverId)solver) < 0) {
        exchange_judge_list(session, (SolverId)solver, 0);
    } else if (scene.list[0] && scene.solver_count > 1) {
        exchange_judge_list(session, scene.solvers[scene.solvers[0] == (SolverId)solver], 0);
    } else if (scene_toggle_solver(&scene, (SolverId)solver)) {
        refit(session, &scene);
    }
}

State setup_panel_state(const Session *session, int solver) {
    const Scene *scene = &session->show.now.scene;
    return scene_find_solver(scene, (SolverId)solver) >= 0
               ? STATE_ON
               : available_if(scene->solver_count < MAX_PANELS);
}

void setup_sync(Session *session, int mode) {
    session_scene(session)->sync = (SyncMode)mode;
}

State setup_sync_state(const Session *session, int mode) {
    const Timeline timeline = show_timeline(&session->show);
    return timeline.sync == (SyncMode)mode ? STATE_ON : available_if(timeline.scripted);
}

void setup_view(Session *session, int view) {
    bool *shown = &session_scene(session)->shown[view];
    *shown = !*shown;
}

State setup_view_state(const Session *session, int view) {
    return on_if(session->show.now.scene.shown[view]);
}

void setup_theme(Session *session, int which UNUSED) {
    Scene *scene = session_scene(session);
    scene->theme = scene->theme == THEME_LIGHT ? THEME_DARK : THEME_LIGHT;
    session->theme_chosen = true;
}

void setup_quiz(Session *session, int which UNUSED) {
    session_scene(session)->quiz = !session_scene(session)->quiz;
}

State setup_quiz_state(const Session *session, int which UNUSED) {
    return on_if(session->show.now.scene.quiz);
}

void setup_close_list(Session *session, int which UNUSED) {
    Scene scene = *session_scene(session);
    scene.list[0] = '\0';
    refit(session, &scene);
}

State setup_list_state(const Session *session, int which UNUSED) {
    return available_if(session->show.now.scene.list[0] != '\0');
}
