#include "app/export/video.h"

#include <stdlib.h>

#include "app/export/chapters.h"
#include "app/export/h264.h"
#include "app/export/ivf.h"
#include "app/export/pass.h"
#include "app/export/sparing.h"
#include "app/export/yuv.h"

static const double ENCODING_SHARE = 0.97; /* of the progress, where repeats are added afterwards */

typedef struct {
    ExportTask *task;
    AtomicFile output, chapters;
    uint8_t *yuv;
    bool unsupported; /* after a failure: another way to encode may work with this ffmpeg */
} Video;

static void add_chapters(Pass *pass, const Video *video) {
    if (video->chapters.stream) {
        pass_add_input(pass, "-f ffmetadata", &video->chapters);
    }
}

static bool write_metadata(const Video *video, AtomicFile *file,
                           void (*write)(FILE *, const Storyboard *), Error *error) {
    if (!pass_open_scratch(file, &video->output, error)) {
        return false;
    }
    write(file->stream, &video->task->board);
    return (fflush(file->stream) == 0 && !ferror(file->stream)) ||
           atomic_file_fail(video->task->path, error);
}

static void begin_encoding(Pass *pass, const Video *video) {
    pass_init_raw(pass, video->task, "yuv420p " YUV_COLORS);
    pass->yuv = video->yuv;
}

static bool run_encoding(Video *video, Pass *pass, bool sparingly, const AtomicFile *output,
                         Error *error) {
    const Storyboard *board = &video->task->board;
    arguments_add(&pass->arguments, "-pix_fmt yuv420p " YUV_COLORS);
    bool sent = pass_start(pass, output, error);
    for (int frame = 0; sent && frame < board->pictures; frame++) {
        if (!sparingly || !sparing_leaves_out(board, frame)) {
            sent = pass_reach(pass, frame, error) &&
                   (storyboard_repeats(board, frame) > 0 ? pass_send_again(pass, error)
                                                         : pass_send_frame(pass, frame, error));
        }
    }
    const bool encoded = pass_end(pass, sent, output, error);
    video->unsupported = pass->ffmpeg.lacks_codec;
    return encoded;
}

static bool encode_every_frame(Video *video, const char *encoder, Error *error) {
    Pass pass;
    begin_encoding(&pass, video);
    add_chapters(&pass, video);
    arguments_add(&pass.arguments, encoder);
    arguments_add(&pass.arguments, video->task->codec->container);
    return run_encoding(video, &pass, false, &video->output, error);
}

/* Writes an H.264 stream without a container, and without the frames that can be left out. */
static bool encode_bare(Video *video, const AtomicFile *keys, const AtomicFile *bare,
                        Error *error) {
    Pass pass;
    begin_encoding(&pass, video);
    pass.to = ENCODING_SHARE;
    pass_add_input(&pass, "-f ffmetadata", keys);
    arguments_add(&pass.arguments, H264_PLAIN_ENCODER " -force_key_frames chapters -f h264");
    return run_encoding(video, &pass, true, bare, error);
}

/* Writes the finished video from the bare stream, with the frames that it lacks put back. */
static bool add_repeats(Video *video, FILE *bare, Error *error) {
    const Storyboard *board = &video->task->board;
    const Surface *size = &video->task->camera.surface;
    Pass pass;
    pass_init(&pass, video->task, "-f ivf");
    pass.from = ENCODING_SHARE;
    add_chapters(&pass, video);
    arguments_add(&pass.arguments, "-c:v copy");
    arguments_add(&pass.arguments, video->task->codec->container);
    H264Stream stream = {.input = bare, .width = size->width, .height = size->height};
    bool understood = true;
    bool sent = pass_start(&pass, &video->output, error) &&
                ivf_send_header(&pass.ffmpeg, size->width, size->height, board->fps,
                                board->pictures, error);
    for (int frame = 0; sent && frame < board->pictures; frame++) {
        understood = sparing_leaves_out(board, frame) ? h264_repeat_frame(&stream)
                                                      : h264_read_frame(&stream);
        sent = understood && pass_reach(&pass, frame, error) &&
               ivf_send_frame(&pass.ffmpeg, frame, stream.frame, stream.size, error);
    }
    h264_destroy(&stream);
    const bool written = pass_end(&pass, sent, &video->output, error);
    video->unsupported = !understood || pass.ffmpeg.lacks_codec;
    return written;
}

static bool encode_sparingly(Video *video, Error *error) {
    AtomicFile keys = {0};
    AtomicFile bare = {0};
    bool written = false;
    if (write_metadata(video, &keys, sparing_write_keys, error) &&
        pass_open_scratch(&bare, &video->output, error) &&
        encode_bare(video, &keys, &bare, error)) {
        FILE *stream = os_open(bare.temporary, "rb");
        written =
            stream ? add_repeats(video, stream, error) : atomic_file_fail(video->task->path, error);
        if (stream) {
            fclose(stream);
        }
    }
    atomic_file_abandon(&bare);
    atomic_file_abandon(&keys);
    return written;
}

/* Asking ffmpeg what it has would cost every export a second start of it. Trying costs only those
 * whose ffmpeg lacks the first encoder. */
static bool encode_somehow(Video *video, Error *error) {
    const Codec *codec = video->task->codec;
    if (codec->is_h264 && sparing_leaves_out_any(&video->task->board)) {
        const bool encoded = encode_sparingly(video, error);
        if (encoded || !video->unsupported) {
            return encoded;
        }
    }
    for (const char *const *encoder = codec->encoders; *encoder; encoder++) {
        const bool encoded = encode_every_frame(video, *encoder, error);
        if (encoded || !video->unsupported) {
            return encoded;
        }
    }
    return fail(error,
                "this ffmpeg has no %p encoder; install a full build, or choose another "
                "format (%p)",
                INNER(message_marked(codec->name)), INNER(*error));
}

bool export_write_video(ExportTask *task, Error *error) {
    const Surface *size = &task->camera.surface;
    Video video = {.task = task, .yuv = malloc(yuv_size(size->width, size->height))};
    const bool whole = (video.yuv || fail(error, "out of memory")) &&
                       atomic_file_open(&video.output, task->path, task->force, error) &&
                       (!storyboard_is_lesson(&task->board) ||
                        write_metadata(&video, &video.chapters, chapters_write, error)) &&
                       encode_somehow(&video, error);
    free(video.yuv);
    atomic_file_abandon(&video.chapters);
    return task_conclude(task, &video.output, whole, error);
}
