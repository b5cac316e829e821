#include "app/export/chapters.h"

#include <string.h>

static void write_title(FILE *stream, const char *title) {
    fputs("title=", stream);
    for (const char *at = title; *at; at++) {
        /* ffmpeg takes a line that ends in a backslash, even an escaped one, to go on. */
        const bool ends_in_backslash = *at == '\\' && at[1] == '\0';
        fprintf(stream, "%s%c%s", strchr("=;#\\", *at) ? "\\" : "", *at,
                ends_in_backslash ? " " : "");
    }
    fputc('\n', stream);
}

void chapters_write(FILE *stream, const Storyboard *board) {
    fputs(";FFMETADATA1\n", stream);
    for (int i = 0; i < board->clip_count; i++) {
        const Clip *clip = &board->clips[i];
        const Phrase untitled = phrase("Scene %d", i + 1);
        fprintf(stream, "[CHAPTER]\nTIMEBASE=1/%d\nSTART=%d\nEND=%d\n", board->fps, clip->first,
                clip->first + clip->pictures);
        write_title(stream, clip->scene.caption[0] ? clip->scene.caption : untitled.text);
    }
}
