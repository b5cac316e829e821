#include "app/files/list_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "app/files/converter.h"
#include "app/files/encoding_guess.h"
#include "app/files/named_encoding.h"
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

/* The reader, behind a converter if the list has a named encoding. */
typedef struct {
    Reader *reader;
    Converter *converter;
    const char *guessed_encoding;
} Feeder;

static bool take_converted(void *reader, const char *text, size_t size) {
    return reader_feed(reader, text, size);
}

/* The first block settles the encoding. On failure the transcript says why. */
static bool feeder_start(Feeder *feeder, const ReviewOptions *options, const char *bytes,
                         size_t size, Transcript *transcript) {
    const size_t start = size < BLOCK_BYTES ? size : BLOCK_BYTES;
    const TextForm form = encoding_form(bytes, start, start < BLOCK_BYTES);
    const bool converts = encoding_applies(options->encoding, form);
    *transcript = (Transcript){0};
    if (converts && !encoding_check_name(options->encoding, &transcript->failure.reason)) {
        return false;
    }
    *feeder = (Feeder){.reader = reader_create(options)};
    if (converts && feeder->reader) {
        feeder->converter = converter_create(options->encoding, take_converted, feeder->reader);
        if (!feeder->converter) {
            reader_abandon(feeder->reader);
            feeder->reader = NULL;
        }
    } else if (form == FORM_OLDER) {
        const char *guess = encoding_guess(bytes, start).of[0].encoding;
        feeder->guessed_encoding = guess && strcmp(guess, USUAL_ENCODING) != 0 ? guess : NULL;
    }
    if (!feeder->reader) {
        *transcript = failed(ENOMEM);
    }
    return feeder->reader != NULL;
}

static bool feeder_feed(const Feeder *feeder, const char *bytes, size_t size) {
    return feeder->converter ? converter_feed(feeder->converter, bytes, size)
                             : reader_feed(feeder->reader, bytes, size);
}

static void feeder_finish(const Feeder *feeder, Transcript *transcript) {
    converter_finish(feeder->converter);
    reader_transcribe(feeder->reader, transcript);
    transcript->guessed_encoding = feeder->guessed_encoding;
}

static void transcribe_stream(FILE *file, const ReviewOptions *options, Transcript *transcript) {
    char block[BLOCK_BYTES];
    size_t size = fread(block, 1, sizeof block, file);
    int error_number = errno;
    Feeder feeder;
    if (!feeder_start(&feeder, options, block, size, transcript)) {
        return;
    }
    while (!ferror(file) && feeder_feed(&feeder, block, size) && size == sizeof block) {
        size = fread(block, 1, sizeof block, file);
        error_number = errno;
    }
    feeder_finish(&feeder, transcript);
    if (ferror(file)) {
        transcript_destroy(transcript);
        *transcript = failed(error_number);
    }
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
    Feeder feeder;
    if (feeder_start(&feeder, options, bytes, size, transcript)) {
        feeder_feed(&feeder, bytes, size);
        feeder_finish(&feeder, transcript);
    }
}

void list_file_review(const char *path, const ReviewOptions *options, Review *review) {
    Transcript transcript;
    list_file_transcribe(path, options, &transcript);
    review_transcript(&transcript, options, review);
    transcript_destroy(&transcript);
}

void list_bytes_review(const char *bytes, size_t size, const ReviewOptions *options,
                       Review *review) {
    Transcript transcript;
    list_bytes_transcribe(bytes, size, options, &transcript);
    review_transcript(&transcript, options, review);
    transcript_destroy(&transcript);
}
