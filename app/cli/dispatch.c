#include "app/cli/dispatch.h"

#include "app/cli/commands.h"
#include "app/cli/help.h"
#include "app/cli/output.h"
#include "app/files/named_encoding.h"
#include "app/options/parse.h"

static int (*const COMMANDS[COMMAND_COUNT])(const Options *) = {
    [COMMAND_WINDOW] = command_window, [COMMAND_MOVES] = command_moves,
    [COMMAND_STATE] = command_state,   [COMMAND_EXPORT] = command_export,
    [COMMAND_TRACE] = command_trace,   [COMMAND_CODE] = command_code,
    [COMMAND_CHECK] = command_check,
};

int dispatch(int count, char **arguments) {
    Options options;
    Error error;
    if (!options_parse(&options, count, arguments, &error)) {
        return output_error(STATUS_BAD_USAGE, &error);
    }
    if (options.given[OPTION_HELP]) {
        help_print(options.command);
        return output_finish(STATUS_DONE);
    }
    if (options.given[OPTION_VERSION]) {
        puts("hanoi " HANOI_VERSION);
        return output_finish(STATUS_DONE);
    }
    if (options.scene.encoding[0] && !encoding_check_name(options.scene.encoding, &error)) {
        return output_error(STATUS_BAD_USAGE, &error);
    }
    return COMMANDS[options.command](&options);
}
