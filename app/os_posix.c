/* Linux, macOS and the BSDs. */
#include "app/os.h"

#ifndef _WIN32

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void os_start(int *argc, char ***argv) { /* NOLINT(readability-non-const-parameter) */
    (void)argc, (void)argv;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

FILE *os_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

PathKind os_path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return PATH_MISSING;
    }
    return S_ISREG(status.st_mode)   ? PATH_FILE
           : S_ISDIR(status.st_mode) ? PATH_FOLDER
                                     : PATH_SPECIAL;
}

bool os_real_path(const char *path, char *out, size_t size) {
    char *real = realpath(path, NULL);
    const bool fits = real && text_format(out, size, "%s", real);
    free(real);
    return fits;
}

const char *os_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool os_path_is_absolute(const char *path) {
    return path[0] == '/';
}

#endif
