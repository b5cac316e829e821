/* What the Windows files share. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>

enum { WIDE_PATH_LENGTH = 4096 };

typedef struct {
    wchar_t text[WIDE_PATH_LENGTH];
} WidePath;

/* Empty if it does not fit, which every call then refuses. */
WidePath windows_wide(const char *path);

bool windows_narrow(const wchar_t *text, char *out, size_t size);

/* Sets errno from the last Windows error, and returns false. */
bool windows_fail(void);
