/* Everything that differs between operating systems. Paths are UTF-8. */
#pragma once

#include <stdio.h>

#include "core/text.h"

/* Called first: makes the arguments UTF-8, the standard streams binary, and a closed pipe or a
 * file size limit an error from write() rather than the end of the program. */
void os_start(int *argc, char ***argv);

/* fopen. */
FILE *os_open(const char *path, const char *mode);

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_SPECIAL } PathKind;

/* What a path leads to, following links. */
PathKind os_path_kind(const char *path);

/* The absolute form of a path that exists, with links resolved. False if it does not fit. */
bool os_real_path(const char *path, char *out, size_t size);

/* The last part of a path. */
const char *os_file_name(const char *path);

bool os_path_is_absolute(const char *path);
