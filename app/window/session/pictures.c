#include "app/window/session/pictures.h"

static FrameSource frame_source(const Session *session) {
    return (FrameSource){&session->model,     &session->prompt, &session->job,
                         &session->recording, session->now,     NULL};
}

const Picture *session_show_audience(Session *session) {
    audience_view_compose(&session->audience_view, &session->model);
    return transition_state_show(&session->transition, &session->model,
                                 &session->audience_view.frame.picture, session->now);
}

void session_compose(Session *session) {
    FrameSource source = frame_source(session);
    SpeakerLook speaker;
    if (screen_has_speaker(&session->model.screen)) {
        speaker = speaker_view_look(&session->speaker_view, &session->model,
                                    session_show_audience(session),
                                    session->audience_view.frame.density, session->now);
        source.speaker = &speaker;
    }
    viewport_compose(&session->viewport, &source);
}

const Picture *session_show(Session *session) {
    session_compose(session);
    if (screen_has_speaker(&session->model.screen)) {
        return &session->viewport.frame->picture;
    }
    return transition_state_show(&session->transition, &session->model,
                                 &session->viewport.frame->picture, session->now);
}

bool session_shows_cursor(const Session *session) {
    const FrameSource source = frame_source(session);
    return viewport_shows_cursor(&session->viewport, &source);
}
