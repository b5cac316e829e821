/* An ffmpeg.exe for Wine, which has the Linux ffmpeg do the work. It reads its input, prints its
 * errors and ends as a Windows program does, but the files are opened on the Linux side. */
#include <stdio.h>

#ifdef _WIN32

#include "app/os/os.h"
#include "app/os/windows.h"

#include <string.h>

enum { MOST_WORDS = 256 };

/* Linux programs cannot read Wine's pipes, so the input goes through a FIFO. */
static const char SCRIPT[] = "mkfifo \"$0.in\" && exec ffmpeg \"$@\" <\"$0.in\" >\"$0.log\" 2>&1";

static void *wine_function(const char *library, const char *name) {
    return (void *)GetProcAddress(GetModuleHandleA(library), name);
}

static char *unix_path(const char *path) {
    char *(*convert)(const wchar_t *) = wine_function("kernel32", "wine_get_unix_file_name");
    return convert(windows_path(path).text);
}

static char *unix_word(char *word) {
    char text[WIDE_PATH_LENGTH];
    if (strncmp(word, "file:", strlen("file:")) != 0) {
        return word;
    }
    text_format(text, sizeof text, "file:%s", unix_path(word + strlen("file:")));
    return strdup(text);
}

static DWORD WINAPI run_on_linux(void *words) {
    LONG (*spawn)(char **, int waits) = wine_function("ntdll", "__wine_unix_spawnvp");
    return (DWORD)spawn(words, true);
}

static void copy(FILE *from, FILE *to) {
    static char block[1 << 16];
    for (size_t size = 0; (size = fread(block, 1, sizeof block, from)) > 0;) {
        if (fwrite(block, 1, size, to) < size) {
            return;
        }
    }
}

static void feed(HANDLE encoder, const char *fifo) {
    while (WaitForSingleObject(encoder, 10) == WAIT_TIMEOUT) {
        FILE *input = os_path_kind(fifo) == PATH_MISSING ? NULL : os_open(fifo, "ab");
        if (input) {
            copy(stdin, input);
            fclose(input);
            return;
        }
    }
}

int main(int count, char **arguments) {
    os_start(&count, &arguments);
    const Phrase stem = phrase("C:/ffmpeg-%lu-%lu", GetCurrentProcessId(), GetTickCount());
    char *words[MOST_WORDS] = {"/bin/sh", "-c", (char *)SCRIPT, unix_path(stem.text)};
    for (int i = 1; i < count && i + 4 < MOST_WORDS; i++) {
        words[i + 3] = unix_word(arguments[i]);
    }
    const HANDLE encoder = CreateThread(NULL, 0, run_on_linux, words, 0, NULL);
    feed(encoder, phrase("%s.in", stem.text).text);
    DWORD status = 1;
    WaitForSingleObject(encoder, INFINITE);
    GetExitCodeThread(encoder, &status);
    FILE *log = os_open(phrase("%s.log", stem.text).text, "rb");
    if (log) {
        copy(log, stderr);
    }
    return (int)status;
}

#endif
