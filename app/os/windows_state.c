/* The user's state folder, and locks, on Windows. */
#include "app/os/os.h"

#ifdef _WIN32

#include "app/os/windows.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool os_state_folder(char *out, size_t size) {
    const wchar_t *local = _wgetenv(L"LOCALAPPDATA");
    errno = ENOENT;
    if (!local || !*local || !windows_narrow(local, out, size)) {
        return false;
    }
    errno = ENAMETOOLONG;
    return text_append(out, size, "/hanoi");
}

/* What lies in a user's profile inherits its privacy. A drive or a share cannot be made, so only
 * the last step's failure counts. */
bool os_make_private_folder(const char *path) {
    char part[WIDE_PATH_LENGTH];
    for (const char *end = strpbrk(path, "/\\"); end; end = strpbrk(end + 1, "/\\")) {
        if (text_format(part, sizeof part, "%.*s", (int)(end - path), path)) {
            os_make_folder(part);
        }
    }
    return os_make_folder(path) || errno == EEXIST;
}

FILE *os_create_private(const char *path) {
    return os_create(path, path);
}

/* A lock is the handle of a file that is shared with nobody. */
FileLock *os_lock(const char *path) {
    const HANDLE file = CreateFileW(windows_path(path).text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                    FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        return file;
    }
    if (GetLastError() == ERROR_SHARING_VIOLATION) {
        errno = EAGAIN;
    } else {
        windows_fail();
    }
    return NULL;
}

/* Nobody can delete such a file. */
bool os_lock_stands(const FileLock *lock) {
    (void)lock;
    return true;
}

void os_unlock(FileLock *lock) {
    CloseHandle(lock);
}

#endif
