#include "app/os/cause.h"

#include <errno.h>
#include <string.h>

static const struct {
    int number;
    const char *text;
} CAUSES[] = {
    {ENOENT, N_("No such file or directory")},
    {EACCES, N_("Permission denied")},
    {EPERM, N_("Operation not permitted")},
    {EEXIST, N_("File exists")},
    {EISDIR, N_("Is a directory")},
    {ENOTDIR, N_("Not a directory")},
    {ENAMETOOLONG, N_("File name too long")},
    {ELOOP, N_("Too many levels of symbolic links")},
    {ENOSPC, N_("No space left on device")},
#ifdef EDQUOT
    {EDQUOT, N_("Disk quota exceeded")},
#endif
    {EFBIG, N_("File too large")},
    {EROFS, N_("Read-only file system")},
    {EIO, N_("Input/output error")},
#ifdef _WIN32
    {EBUSY, N_("Another program has it open")},
#else
    {EBUSY, N_("Device or resource busy")},
#endif
    {EMFILE, N_("Too many open files")},
    {ENOMEM, N_("Cannot allocate memory")},
    {ENOEXEC, N_("Exec format error")},
    {EPIPE, N_("Broken pipe")},
    {EINVAL, N_("Invalid argument")},
};

Message os_cause(int error_number) {
    for (int i = 0; i < LENGTH_OF(CAUSES); i++) {
        if (CAUSES[i].number == error_number) {
            return message_marked(CAUSES[i].text);
        }
    }
    return message_verbatim(strerror(error_number));
}
