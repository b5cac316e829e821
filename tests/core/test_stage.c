#include "core/stage.h"
#include "tests/core/puzzle.h"

TEST(toggling_keeps_table_order_and_one_to_three_panels) {
    Scene scene = scene_default();
    assert_true(scene_toggle_solver(&scene, SOLVER_CLASSIC));
    assert_false(scene_toggle_solver(&scene, SOLVER_ADJACENT));
    assert_true(scene_toggle_solver(&scene, SOLVER_ADJACENT_STACK));
    scene.list[0] = '-';
    assert_false(scene_toggle_solver(&scene, SOLVER_CLASSIC));
    scene.list[0] = '\0';
    assert_true(scene_toggle_solver(&scene, SOLVER_CLASSIC));
    for (SolverId id = 0; id < SOLVER_COUNT; id++) {
        assert_int_equal(scene_find_solver(&scene, id), id);
    }
}

TEST(only_a_full_stage_runs_the_solvers) {
    const Scene scene = scene_default();
    for (StageKind kind = STAGE_FULL; kind <= STAGE_SKETCH; kind++) {
        Stage stage;
        assert_true(stage_init(&stage, kind, &scene, NULL));
        assert_int_equal(stage.panel_count, 2);
        assert_count(stage.panels[0].given.total, 15);
        assert_count(stage.panels[1].given.total, 80);
        assert_int_equal(stage.panels[1].given.legs[0].stored, kind == STAGE_FULL);
        stage_destroy(&stage);
    }
}

TEST(moves_by_hand_last_until_the_disks_change) {
    Scene scene = scene_default();
    Stage stage;
    assert_true(stage_init(&stage, STAGE_FULL, &scene, NULL));
    assert_count(panel_take_over(&stage.panels[1], 7)->total, 7);
    assert_count(panel_solution(&stage.panels[1], &scene)->total, 80);
    scene.by_hand = true;
    assert_true(scene_toggle_solver(&scene, SOLVER_CLASSIC) && stage_refit(&stage, &scene));
    assert_count(panel_solution(&stage.panels[0], &scene)->total, 7);
    scene.disks = 2;
    assert_true(stage_refit(&stage, &scene));
    assert_count(panel_solution(&stage.panels[0], &scene)->total, 8);
    stage_destroy(&stage);
}

TEST(twin_panels_and_copies_share_no_moves) {
    Scene scene = scene_default();
    scene.solvers[1] = SOLVER_CLASSIC;
    Stage stage;
    Stage copy;
    assert_true(stage_init(&stage, STAGE_FULL, &scene, NULL) && stage_refit(&stage, &scene));
    assert_ptr_not_equal(stage.panels[0].given.legs, stage.panels[1].given.legs);
    assert_non_null(panel_take_over(&stage.panels[1], 3));
    assert_true(stage_copy(&copy, &stage));
    stage_destroy(&stage);
    assert_count(copy.panels[1].played.total, 3);
    assert_move(solution_move(&copy.panels[0].given, 8), ((Move){4, PEG_LEFT, PEG_RIGHT}));
    stage_destroy(&copy);
}

/* Two disks bound for the middle peg: 1 to the right, then 2 on top of it. */
static Review illegal_review(void) {
    Review review = {.verdict = VERDICT_ILLEGAL,
                     .disks = 2,
                     .goal = PEG_MIDDLE,
                     .refused = {FAULT_LARGER_ON_SMALLER, {2, PEG_LEFT, PEG_RIGHT}, 1}};
    move_list_init(&review.legal, position_tower(2, PEG_LEFT));
    assert_true(move_list_append(&review.legal, (Move){1, PEG_LEFT, PEG_RIGHT}));
    return review;
}

TEST(a_list_comes_first_and_sets_the_goal_until_it_is_closed) {
    Scene scene = {.disks = 2, .solver_count = 1, .solvers = {SOLVER_CLASSIC}, .list = "-"};
    Review review = illegal_review();
    Stage stage;
    assert_true(stage_init(&stage, STAGE_FULL, &scene, &review));
    review_destroy(&review);
    assert_true(stage.panels[0].listed);
    assert_count(stage.panels[0].given.total, 1);
    assert_int_equal(stage.panels[0].given.refused.fault, FAULT_LARGER_ON_SMALLER);
    assert_position(solution_position(&stage.panels[1].given, 3), position_tower(2, PEG_MIDDLE));
    scene.list[0] = '\0';
    assert_true(stage_refit(&stage, &scene));
    assert_int_equal(stage.panel_count, 1);
    assert_position(solution_position(&stage.panels[0].given, 3), position_tower(2, PEG_RIGHT));
    stage_destroy(&stage);
}

RUN_TESTS(cmocka_unit_test(toggling_keeps_table_order_and_one_to_three_panels),
          cmocka_unit_test(only_a_full_stage_runs_the_solvers),
          cmocka_unit_test(moves_by_hand_last_until_the_disks_change),
          cmocka_unit_test(twin_panels_and_copies_share_no_moves),
          cmocka_unit_test(a_list_comes_first_and_sets_the_goal_until_it_is_closed))
