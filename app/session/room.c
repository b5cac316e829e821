#include "app/session/room.h"

#include "app/session/hand.h"
#include "app/session/lesson_edit.h"
#include "app/session/session.h"

void room_present(Session *session, int which UNUSED) {
    session->controls.presenting = !session->controls.presenting;
    session->controls.notice = (Notice){0};
    pointer_rest(&session->pointer);
}

State room_present_state(const Session *session, int which UNUSED) {
    return on_if(session->controls.presenting);
}

void room_fullscreen(Session *session, int which UNUSED) {
    session->fullscreen = !session_wants_fullscreen(session);
    session->presents_in_window |= session->controls.presenting && !session->fullscreen;
}

void room_blank(Session *session, int which UNUSED) {
    session->controls.blank = true;
    pointer_rest(&session->pointer);
}

void room_spotlight(Session *session, int which UNUSED) {
    session->controls.spotlight = !session->controls.spotlight;
}

State room_spotlight_state(const Session *session, int which UNUSED) {
    return on_if(session->controls.spotlight);
}

void room_help(Session *session, int which UNUSED) {
    session->controls.help = !session->controls.help;
}

void room_escape(Session *session, int which UNUSED) {
    Controls *controls = &session->controls;
    controls->notice = (Notice){0};
    if (controls->help) {
        controls->help = false;
    } else if (controls->hand.kind == GRIP_LIFTED) {
        hand_touch(session, (int)controls->hand.peg);
    } else if (controls->presenting) {
        controls->presenting = false;
    } else if (controls->lesson.open) {
        controls->lesson.open = false;
    } else {
        session->fullscreen = false;
    }
}

static void quit(Session *session) {
    session->quitting = true;
}

static bool quit_anyway(Session *session, int button UNUSED, Error *error UNUSED) {
    lesson_edit_when_safe(session, quit);
    return true;
}

void room_quit(Session *session, int which UNUSED) {
    if (session->job.export) {
        const Dialog dialog = {.title = "Quit while exporting?",
                               .message = {"The export will be cancelled."},
                               .buttons = {"Quit", "Cancel"}};
        prompt_open(session, &dialog, NULL, quit_anyway);
    } else {
        lesson_edit_when_safe(session, quit);
    }
}
