#include "app/files/list_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "app/os/cause.h"
#include "app/os/os.h"
#include "core/check/judge.h"
#include "core/check/reader.h"

enum { BLOCK_BYTES = 64 * 1024 };

static Transcript failed(int error_number) {
    Transcript transcript = {0};
    fail(&transcript.failure.reason, "it cannot be read: %p", INNER(os_cause(error_number)));
    return transcript;
}

static void transcribe_stream(FILE *file, const ReviewOptions *options, Transcript *transcript) {
    Reader *reader = reader_create(options);
    if (!reader) {
        *transcript = failed(ENOMEM);
        return;
    }
    char block[BLOCK_BYTES];
    size_t size = 0;
    do {
        size = fread(block, 1, sizeof block, file);
        if (ferror(file)) {
            *transcript = failed(errno);
            reader_abandon(reader);
            return;
        }
    } while (reader_feed(reader, block, size) && size == sizeof block);
    reader_transcribe(reader, transcript);
}

void list_file_transcribe(const char *path, const ReviewOptions *options, Transcript *transcript) {
    if (strcmp(path, "-") == 0) {
        transcribe_stream(stdin, options, transcript);
        return;
    }
    FILE *file = os_open(path, "rb");
    if (!file) {
        *transcript = failed(errno);
        return;
    }
    transcribe_stream(file, options, transcript);
    fclose(file);
}

void list_bytes_transcribe(const char *bytes, size_t size, const ReviewOptions *options,
                           Transcript *transcript) {
    Reader *reader = reader_create(options);
    if (!reader) {
        *transcript = failed(ENOMEM);
        return;
    }
    reader_feed(reader, bytes, size);
    reader_transcribe(reader, transcript);
}

void list_file_review(const char *path, const ReviewOptions *options, Review *review) {
    Transcript transcript;
    list_file_transcribe(path, options, &transcript);
    review_transcript(&transcript, options, review);
    transcript_destroy(&transcript);
}

void list_text_review(const char *text, const ReviewOptions *options, Review *review) {
    Transcript transcript;
    list_bytes_transcribe(text, strlen(text), options, &transcript);
    review_transcript(&transcript, options, review);
    transcript_destroy(&transcript);
}
