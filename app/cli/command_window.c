#include "app/cli/commands.h"

#include "app/cli/output.h"
#include "app/files/atomic_file.h"
#include "app/record/recorder.h"
#include "app/window/loop.h"
#include "app/window/system_language.h"

int command_window(const Options *options) {
    Error error;
    bool bad_input = false;
    if (options->record && !recorder_takes_name(options->record, &error)) {
        return output_error(STATUS_BAD_USAGE, &error);
    }
    if (options->record && !atomic_file_may_write(options->record, false, &error)) {
        return output_error(STATUS_FAILED, &error);
    }
    Options localised = *options;
    scene_take_language(&localised.scene, (LanguageChoice){.language = system_language()});
    Session *session = session_create(&localised, &bad_input, &error);
    if (!session) {
        return output_error(bad_input ? STATUS_BAD_USAGE : STATUS_FAILED, &error);
    }
    const bool ran = loop_run(session, options->width, options->height, &error);
    session_destroy(session);
    return ran ? STATUS_DONE : output_error(STATUS_FAILED, &error);
}
