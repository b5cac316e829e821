/* The desktop's own dialog for choosing a file. */
#pragma once

#include "app/os/os.h"

typedef struct FileDialog FileDialog;

typedef enum { DIALOG_CHOSE, DIALOG_CANCELLED, DIALOG_BROKE } DialogEnding;

/* `start` is a folder that ends in a slash, or a file to suggest. NULL where the desktop has no
 * dialog. */
FileDialog *os_file_dialog_start(const char *title, const char *start, bool saves);

/* Sleeps until the dialog has ended. */
DialogEnding os_file_dialog_await(FileDialog *dialog, char *path, size_t size);

/* Takes it off the screen, which wakes a thread that awaits it. */
void os_file_dialog_dismiss(FileDialog *dialog);

/* Once no thread awaits it. */
void os_file_dialog_destroy(FileDialog *dialog);
