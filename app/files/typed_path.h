/* Paths as people type and read them in the window. */
#pragma once

#include "app/files/atomic_file.h"
#include "core/base/message.h"

typedef struct {
    char text[FILE_PATH_SIZE];
} FilePath;

/* A leading ~ stands for the home folder. */
bool typed_path_read(const char *text, FilePath *path, Error *error);

/* A path from the root, for telling where a file went. */
FilePath typed_path_in_full(const char *path);

/* Says which folder plain names refer to. */
Message typed_path_note(void);

/* Adds to `text` what all the names that it could stand for have in common, and a slash after a
 * folder. Returns whether there was anything to add. */
bool typed_path_complete(const char *text, FilePath *completed);
