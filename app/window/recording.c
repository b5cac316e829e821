#include "app/window/recording.h"

#include <stdlib.h>

#include "app/export/chapters.h"
#include "app/export/ffmpeg.h"
#include "app/record/microphone.h"
#include "app/record/recorder.h"
#include "app/window/transition_state.h"
#include "render/canvas/inset.h"
#include "render/frame.h"

/* After a longer gap between ticks the program was suspended, which counts as a pause. */
static const Microseconds LONGEST_GAP = MICROPHONE_SECONDS * SECOND;
static const Microseconds IDLE_POLL = SECOND / 10;

struct Take {
    FilePath path;
    Recorder *recorder;
    RecordingState state;
    bool has_sound;
    Microseconds ticked_at; /* NEVER before the first tick */
    Microseconds length;
    int next_frame; /* the first that has no picture yet */
    Frame *frame;
    TransitionState transition;
    Picture fitted;
    Microphone microphone;
};

static void destroy(Take *take) {
    microphone_close(&take->microphone);
    frame_destroy(take->frame);
    free(take);
}

static Notice open_microphone(Take *take) {
    Error error;
    return microphone_open(&take->microphone, &error)
               ? (Notice){0}
               : (Notice){message("There is no microphone, so this is recorded without sound (%p)",
                                  INNER(error)),
                          NOTICE_CAUTION};
}

Outcome recording_start(Recording *recording, const char *path, bool replace, Screen *screen) {
    if (recording->take) {
        return outcome_refusal("A recording is under way already");
    }
    /* Before the microphone is opened in vain. */
    Error error;
    if (!ffmpeg_is_installed(&error)) {
        return outcome_failed(&error);
    }
    Take *take = calloc(1, sizeof *take);
    Frame *frame = take ? frame_create() : NULL;
    if (!frame) {
        free(take);
        return outcome_refusal("Out of memory");
    }
    take->frame = frame;
    take->path = typed_path_in_full(path);
    take->ticked_at = NEVER;
    const Notice notice = recording->silent ? (Notice){0} : open_microphone(take);
    take->has_sound = take->microphone.device != 0;
    take->recorder = recorder_start(path, replace, take->has_sound, &error);
    if (!take->recorder) {
        destroy(take);
        return outcome_failed(&error);
    }
    recording->take = take;
    screen->recording = take->state = RECORDING_RUNS;
    return (Outcome){.notice = notice};
}

/* At the recording's size, between black bars if its shape is another. */
static const Picture *fitted(const Picture *seen, Picture *room) {
    static const Rect WHOLE = {0, 0, RECORD_WIDTH, RECORD_HEIGHT};
    static const Color BARS = 0xFF000000;
    if (seen->width == RECORD_WIDTH && seen->height == RECORD_HEIGHT) {
        return seen;
    }
    Rect place = inset_place(seen, WHOLE);
    place.y = round((WHOLE.h - place.h) / 2);
    picture_reset(room, RECORD_WIDTH, RECORD_HEIGHT, 1);
    picture_box(room, WHOLE, 0, BARS);
    inset_add(room, seen, place);
    return room;
}

static void show(Take *take, const Model *model, RecordedView view, int frame) {
    const Workspace *workspace = &model->workspace;
    const WorkingScene *working = &workspace->working;
    const Controls controls = audience_controls(model, view.pointer, view.width, view.height);
    take->frame->density = view.density;
    frame_compose(take->frame, &working->scene, &working->panels, &controls, view.width,
                  view.height);
    const Picture *seen =
        transition_state_show(&take->transition, model, &take->frame->picture, take->ticked_at);
    const int scene = workspace_has_lesson(workspace) ? workspace->current : 0;
    Phrase room;
    recorder_show(take->recorder, frame, fitted(seen, &take->fitted), scene,
                  chapter_title(scene, &working->scene, &room));
    take->next_frame = frame + 1;
}

static void capture(Take *take, const Model *model, RecordedView view) {
    const int64_t samples = (int64_t)(take->length * SAMPLE_RATE / SECOND);
    const int heard = microphone_listen(&take->microphone);
    if (samples / FRAME_SAMPLES >= take->next_frame) {
        show(take, model, view, (int)(samples / FRAME_SAMPLES));
    }
    recorder_advance(take->recorder, samples, take->microphone.heard, heard);
}

static Notice change_state(Take *take, RecordingState state) {
    take->state = state;
    microphone_close(&take->microphone);
    if (state == RECORDING_ENDS) {
        recorder_stop(take->recorder);
    }
    return state == RECORDING_RUNS && take->has_sound ? open_microphone(take) : (Notice){0};
}

Notice recording_tick(Recording *recording, Model *model, RecordedView view, Microseconds now) {
    Take *take = recording->take;
    if (!take) {
        return (Notice){0};
    }
    if (recorder_has_ended(take->recorder)) {
        model->screen.recording = RECORDING_OFF;
        return recording_finish(recording);
    }
    const Microseconds gap = now - sooner(take->ticked_at, now);
    take->ticked_at = now;
    if (take->state == RECORDING_RUNS) {
        take->length += sooner(gap, LONGEST_GAP);
        capture(take, model, view);
    }
    if (model->screen.recording != take->state) {
        return change_state(take, model->screen.recording);
    }
    if (microphone_is_lost(&take->microphone)) {
        microphone_close(&take->microphone);
        return (Notice){message("The microphone is gone; pause and resume to look for it again"),
                        NOTICE_TROUBLE};
    }
    return (Notice){0};
}

Microseconds recording_next_tick(const Recording *recording) {
    const Take *take = recording->take;
    if (!take || take->ticked_at == NEVER) {
        return take ? 0 : NEVER;
    }
    if (take->state != RECORDING_RUNS) {
        return take->ticked_at + IDLE_POLL;
    }
    const Microseconds due = (Microseconds)take->next_frame * SECOND / RECORD_FPS + 1;
    return take->ticked_at + due - sooner(take->length, due);
}

RecordingLook recording_look(const Recording *recording) {
    const Take *take = recording->take;
    return take ? (RecordingLook){take->state, (int)(take->length / SECOND),
                                  take->microphone.device != 0, take->microphone.level}
                : (RecordingLook){0};
}

static Notice notice_of_end(Recorded recorded, const char *path, const Error *error) {
    switch (recorded) {
    case RECORDED_WHOLE:
        return (Notice){message("Recorded to %s", path), NOTICE_AWAITED};
    case RECORDED_WITHOUT_CHAPTERS:
        return (Notice){message("Recorded to %s, but without chapters: %p", path, INNER(*error)),
                        NOTICE_TROUBLE};
    case RECORDED_IN_PART:
        return (Notice){message("The recording has stopped, and %s has what came before: %p", path,
                                INNER(*error)),
                        NOTICE_TROUBLE};
    case RECORDED_NOTHING:
        break;
    }
    return (Notice){message("Nothing was recorded: %p", INNER(*error)), NOTICE_TROUBLE};
}

Notice recording_finish(Recording *recording) {
    Take *take = recording->take;
    if (!take) {
        return (Notice){0};
    }
    Error error;
    recording->take = NULL;
    microphone_close(&take->microphone);
    const Recorded recorded = recorder_end(take->recorder, &error);
    const Notice notice = notice_of_end(recorded, take->path.text, &error);
    destroy(take);
    return notice;
}
