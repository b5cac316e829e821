#include "app/export/formats.h"

#include <string.h>

#include "app/export/gif.h"
#include "app/export/h264.h"
#include "app/export/stills.h"
#include "app/export/video.h"
#include "app/os/os.h"

static const Codec H264 = {
    "H.264",
    "-f mp4 -movflags +faststart",
    {H264_PLAIN_ENCODER, "-c:v libopenh264 -b:v 8M", "-c:v h264_videotoolbox -b:v 8M"},
    .is_h264 = true};

static const Codec VP9 = {
    N_("VP9 or VP8"),
    "-f webm",
    {"-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 24 -b:v 0",
     "-c:v libvpx -deadline realtime -crf 8 -b:v 8M"},
    .is_h264 = false};

/* Browsers slow a GIF down if its frames are shorter than a fiftieth of a second. */
static const ExportFormat FORMATS[] = {
    {"MP4", "mp4", SAMPLING_FRAMES, 1920, 1080, 60, 240, &H264, export_write_video},
    {"WebM", "webm", SAMPLING_FRAMES, 1920, 1080, 60, 240, &VP9, export_write_video},
    {"GIF", "gif", SAMPLING_FRAMES, 960, 540, 25, 50, NULL, export_write_gif},
    {"PNG", "png", SAMPLING_STILL, 1920, 1080, 0, 0, NULL, export_write_png},
    {"SVG", "svg", SAMPLING_STILL, 1920, 1080, 0, 0, NULL, export_write_svg},
    {"PDF", "pdf", SAMPLING_PAGES, 1920, 1080, 0, 0, NULL, export_write_pdf},
};

const ExportFormat *export_format_at(int index) {
    return index < LENGTH_OF(FORMATS) ? &FORMATS[index] : NULL;
}

const ExportFormat *export_format_of(const char *path, Error *error) {
    const char *dot = strrchr(os_file_name(path), '.');
    const int last = LENGTH_OF(FORMATS) - 1;
    Phrase others = {""};
    for (int i = 0; i < LENGTH_OF(FORMATS); i++) {
        if (dot && text_same_word(dot + 1, FORMATS[i].extension)) {
            return &FORMATS[i];
        }
        if (i < last) {
            text_append(others.text, sizeof others.text, "%s.%s", i ? ", " : "",
                        FORMATS[i].extension);
        }
    }
    /* Translators: a file's name, several endings with commas between them, and one more. */
    fail(error, "'%s' must end in %s or .%s", phrase_quoting(path).text, others.text,
         FORMATS[last].extension);
    return NULL;
}
