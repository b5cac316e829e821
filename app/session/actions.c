#include "app/session/actions.h"

#include <string.h>

#include "app/session/exchange.h"
#include "app/session/hand.h"
#include "app/session/lecture.h"
#include "app/session/lesson_edit.h"
#include "app/session/playback.h"
#include "app/session/played_moves.h"
#include "app/session/room.h"
#include "app/session/session.h"
#include "app/session/setup.h"
#include "app/session/zoom.h"

typedef struct {
    const char *keys;
    const char *label;
    const char *tip;
    Verb *run;
    StateOf *state; /* NULL: always available */
    int which;
    bool repeats;
    const char *section;
} Action;

/* A row leaves out the fields that it does not need. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* clang-format off */
static const Action ACTIONS[ACTION_COUNT] = {
    [ACTION_NEXT] = {"Right or Down or PageDown", "Next", "Next move", playback_step, NULL, 1, true, "Play"},
    [ACTION_BACK] = {"Left or Up or PageUp", "Back", "Back a move", playback_step, NULL, -1, true},
    [ACTION_PLAY] = {"Space", "Play", "Play or pause", playback_toggle},
    [ACTION_REVERSE] = {"R", "Reverse", "Play backwards", playback_reverse, playback_reverse_state},
    [ACTION_LOOP] = {"L", "Loop", "Play in a loop", playback_loop, playback_loop_state},
    [ACTION_START] = {"Home", "Start", "Go to the start", playback_to_end, NULL, -1},
    [ACTION_END] = {"End", "End", "Go to the end", playback_to_end, NULL, 1},
    [ACTION_GO_TO] = {"G", "Move", "Type a move number", playback_ask_move},
    [ACTION_SLOWER] = {"[", "Slower", "Slower", playback_speed, NULL, -1, true},
    [ACTION_FASTER] = {"]", "Faster", "Faster", playback_speed, NULL, 1, true},
    [ACTION_ZOOM_IN] = {"Z", "Zoom in", "Zoom the timeline in", zoom_by, NULL, 1, true},
    [ACTION_ZOOM_OUT] = {"X", "Zoom out", "Zoom the timeline out", zoom_by, zoom_state, -1, true},
    [ACTION_ZOOM_ALL] = {"A", "Show all", "Show the whole timeline", zoom_reset, zoom_state},
    [ACTION_UNDO] = {"Ctrl+Z", "Undo", "Return to where you were", playback_undo, playback_undo_state},

    [ACTION_FEWER_DISKS] = {"-", "Fewer", "Fewer disks", setup_disks, setup_disks_state, -1, true, "Set the scene"},
    [ACTION_MORE_DISKS] = {"+ or =", "More", "More disks", setup_disks, setup_disks_state, 1, true},
    [ACTION_PANEL + SOLVER_CLASSIC] = {"F2", NULL, "The classic panel", setup_panel, setup_panel_state, SOLVER_CLASSIC},
    [ACTION_PANEL + SOLVER_ADJACENT] = {"F3", NULL, "Adjacent-only, by recursion", setup_panel, setup_panel_state, SOLVER_ADJACENT},
    [ACTION_PANEL + SOLVER_ADJACENT_STACK] = {"F4", NULL, "Adjacent-only, with three stacks", setup_panel, setup_panel_state, SOLVER_ADJACENT_STACK},
    [ACTION_SYNC + SYNC_MOVES] = {"F6", "Moves", "In step by moves: the same rate", setup_sync, setup_sync_state, SYNC_MOVES},
    [ACTION_SYNC + SYNC_PROGRESS] = {"F7", "Progress", "In step by progress: finish together", setup_sync, setup_sync_state, SYNC_PROGRESS},
    [ACTION_SYNC + SYNC_POSITION] = {"F8", "Position", "In step by position: wait for detours", setup_sync, setup_sync_state, SYNC_POSITION},
    [ACTION_THEME] = {"D", "Theme", "Light or dark", setup_theme},
    [ACTION_CAPTION] = {"Ctrl+T", "Caption", "Type a caption", lesson_edit_caption},
    [ACTION_COPY] = {"Ctrl+C", "Copy", "Copy the scene as a command", exchange_copy_scene},
    [ACTION_PASTE] = {"Ctrl+V", "Paste", "Paste a scene or a move list", exchange_paste},
    [ACTION_OPEN] = {"Ctrl+O", "Open", "Open a lesson or a move list", exchange_ask_file},
    [ACTION_CLOSE_LIST] = {"Ctrl+W", "Close list", "Close the move list", setup_close_list, setup_list_state},

    [ACTION_VIEW + VIEW_CODE] = {"C", "Code", "Code and call stack", setup_view, setup_view_state, VIEW_CODE, false, "Explain"},
    [ACTION_VIEW + VIEW_MOVES] = {"M", "Moves", "The list of moves", setup_view, setup_view_state, VIEW_MOVES},
    [ACTION_VIEW + VIEW_GRAPH] = {"S", "Graph", "The graph of all states", setup_view, setup_view_state, VIEW_GRAPH},
    [ACTION_VIEW + VIEW_COUNTER] = {"N", "Counter", "The move number’s digits", setup_view, setup_view_state, VIEW_COUNTER},
    [ACTION_QUIZ] = {"Q", "Quiz", "Hide or reveal the answers", setup_quiz, setup_quiz_state},
    [ACTION_SMALLER_BLOCK] = {"<", "Smaller", "Open the block: one disk fewer", setup_block, setup_block_state, -1, true},
    [ACTION_LARGER_BLOCK] = {">", "Larger", "Move more disks as one block", setup_block, setup_block_state, 1, true},
    [ACTION_STEP_INTO] = {"I", "Into", "Step into the next call", playback_step_into, playback_call_state},
    [ACTION_STEP_OVER] = {"O", "Over", "Step over the next call", playback_step_over, playback_call_state},
    [ACTION_STEP_OUT] = {"U", "Out", "Step out of this call", playback_step_out, playback_call_state},

    [ACTION_TRY] = {"T", "Try it", "Play by hand", hand_toggle, hand_toggle_state, 0, false, "Try it"},
    [ACTION_PEG + PEG_LEFT] = {"1", NULL, "Take from or put on the left peg", hand_touch, hand_state, PEG_LEFT},
    [ACTION_PEG + PEG_MIDDLE] = {"2", NULL, "The middle peg", hand_touch, hand_state, PEG_MIDDLE},
    [ACTION_PEG + PEG_RIGHT] = {"3", NULL, "The right peg", hand_touch, hand_state, PEG_RIGHT},
    [ACTION_NEXT_PANEL] = {"Tab", NULL, "Play in the next panel", hand_next_panel, hand_state},
    [ACTION_TAKE_BACK] = {"Ctrl+Z or Backspace", "Undo", "Take a move back", hand_retrace, hand_retrace_state, -1, true},
    [ACTION_REDO] = {"Ctrl+Y or Ctrl+Shift+Z", "Redo", "Make it again", hand_retrace, hand_retrace_state, 1, true},
    [ACTION_HINT] = {"H", "Hint", "Show the best move", hand_hint, hand_unsolved_state},
    [ACTION_FINISH] = {"F", "Finish", "Finish from here, the best way", hand_finish, hand_unsolved_state},
    [ACTION_COPY_MOVES] = {"Ctrl+Shift+C", "Copy", "Copy the moves", played_moves_copy, played_moves_state},
    [ACTION_SAVE_MOVES] = {"Ctrl+M", "Save", "Save the moves", played_moves_save, played_moves_state},

    [ACTION_PRESENT] = {"F5", "Present", "Present, or stop presenting", room_present, room_present_state, 0, false, "Lecture"},
    [ACTION_FULLSCREEN] = {"F11", NULL, "Full screen", room_fullscreen},
    [ACTION_BLANK] = {"B or .", "Blank", "Blank the screen, and back", room_blank},
    [ACTION_SPOTLIGHT] = {"P", "Pointer", "Highlight the pointer", room_spotlight, room_spotlight_state},
    [ACTION_RETAKE] = {"0", "Retake", "Back to the scene’s start", lecture_retake},
    [ACTION_EXPORT] = {"Ctrl+E", "Export", "Export a video, picture or slides", export_job_ask, export_job_state, false},
    [ACTION_CANCEL_EXPORT] = {"Ctrl+K", "Cancel", "Cancel the export", export_job_cancel, export_job_state, true},
    [ACTION_HELP] = {"? or F1", "?", "All the keys", room_help},
    [ACTION_ESCAPE] = {"Esc", NULL, "Close this, or stop presenting", room_escape},
    [ACTION_QUIT] = {"Ctrl+Q", NULL, "Quit", room_quit},

    [ACTION_LESSON] = {"Ctrl+L", "Lesson", "The lesson’s scenes, and the tour", lecture_drawer, lecture_drawer_state, 0, false, "Lessons"},
    [ACTION_TOUR] = {"F9", "Tour", "Take the built-in tour", lecture_tour, lecture_tour_state},
    [ACTION_NEXT_SCENE] = {"Ctrl+Right", NULL, "Skip to the next scene", lecture_skip, lecture_neighbour_state, 1, true},
    [ACTION_PREVIOUS_SCENE] = {"Ctrl+Left", NULL, "Skip to the scene before", lecture_skip, lecture_neighbour_state, -1, true},
    [ACTION_ADD_SCENE] = {"Ctrl+N", "Add", "Add this scene to the lesson", lesson_edit_add},
    [ACTION_UPDATE_SCENE] = {"Ctrl+R", "Update", "Keep your changes in the scene", lesson_edit_update, lesson_edit_update_state},
    [ACTION_END_SCENE] = {"Ctrl+U", "End here", "Make the scene end at this move", lesson_edit_end_here, lecture_state},
    [ACTION_SCENE_UP] = {"Ctrl+Up", "Move up", "Move the scene up", lesson_edit_move, lecture_neighbour_state, -1, true},
    [ACTION_SCENE_DOWN] = {"Ctrl+Down", "Move down", "Move the scene down", lesson_edit_move, lecture_neighbour_state, 1, true},
    [ACTION_DELETE_SCENE] = {"Ctrl+Delete", "Delete", "Delete the scene", lesson_edit_delete, lecture_state},
    [ACTION_SAVE_LESSON] = {"Ctrl+S", "Save", "Save the lesson", lesson_edit_save, lecture_state, false},
    [ACTION_SAVE_LESSON_AS] = {"Ctrl+Shift+S", NULL, "Save it under another name", lesson_edit_save, lecture_state, true},
    [ACTION_CLOSE_LESSON] = {"Ctrl+Shift+W", "Close", "Close the lesson", lecture_close, lecture_state},
};
/* clang-format on */

static State state_of(const Session *session, const Action *action) {
    return !action->run    ? STATE_UNAVAILABLE
           : action->state ? action->state(session, action->which)
                           : STATE_OFF;
}

void action_run(Session *session, ActionId id) {
    session->controls.help &= id == ACTION_HELP || id == ACTION_ESCAPE;
    if (state_of(session, &ACTIONS[id]) != STATE_UNAVAILABLE) {
        ACTIONS[id].run(session, ACTIONS[id].which);
    }
}

ActionId action_for_key(const Session *session, const char *key, bool held) {
    const Phrase wanted = phrase(" %s ", key);
    for (ActionId id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        const Action *action = &ACTIONS[id];
        if (strstr(phrase(" %s ", action->keys).text, wanted.text) && (action->repeats || !held) &&
            state_of(session, action) != STATE_UNAVAILABLE) {
            return id;
        }
    }
    return ACTION_NONE;
}

void actions_describe(Session *session) {
    for (ActionId id = ACTION_NONE + 1; id < ACTION_COUNT; id++) {
        const Action *action = &ACTIONS[id];
        const State state = state_of(session, action);
        session->controls.actions[id] = (ActionLook){action->label,
                                                     action->tip,
                                                     action->section,
                                                     action->keys,
                                                     state != STATE_UNAVAILABLE,
                                                     state == STATE_ON};
    }
}
