/* What each command is called, and what it takes besides options. */
#pragma once

#include "app/options/options.h"

typedef struct {
    const char *name; /* "" for the window */
    const char *usage;
    const char *summary;
    const char *operand; /* what it needs at least one of; NULL if it takes none */
    int most_operands;
    unsigned formats; /* bits of Format */
} CommandSpec;

const CommandSpec *command_spec(Command command);

/* COMMAND_WINDOW for a word that names no command. */
Command command_named(const char *word);
