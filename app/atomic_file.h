/* A file that appears whole or not at all: it is written under a temporary name beside its own. */
#pragma once

#include <stdio.h>

#include "core/text.h"

enum { FILE_PATH_SIZE = 4096 };

typedef struct {
    FILE *stream;
    bool replace;
    char path[FILE_PATH_SIZE];
    char temporary[FILE_PATH_SIZE];
} AtomicFile;

/* Without `replace`, an existing file is an error, now or at the commit. On failure there is
 * nothing to abandon. */
bool atomic_file_open(AtomicFile *file, const char *path, bool replace, Error *error);

/* Checks every write so far, and gives the file its name. On failure it is abandoned. */
bool atomic_file_commit(AtomicFile *file, Error *error);

/* Removes what was written. Any old file stays as it was. */
void atomic_file_abandon(AtomicFile *file);
