#include "app/export/excess.h"

#include "core/base/amount.h"

static Message video_remedy(const Excess *excess) {
    if (excess->mostly_still) {
        return excess->from_window ? message("use a shorter hold")
                                   : message("shorten the pauses with --hold");
    }
    return excess->from_window ? message("use fewer disks, larger blocks or a higher speed")
                               : message("shorten it with --duration or --until");
}

bool excess_refuse_video(const Excess *excess, Error *error) {
    if (excess->in_lesson) {
        /* Translators: two durations, with the limit between them; last comes advice. */
        return fail(error,
                    "the video would last %p, which is over the limit of %d hours, and this scene "
                    "takes the longest, at %p; %p",
                    INNER(amount_time(excess->total)), MAX_VIDEO_HOURS,
                    INNER(amount_time(excess->longest)), INNER(video_remedy(excess)));
    }
    /* Translators: a duration, the limit, and advice. */
    return fail(error, "the video would last %p, which is over the limit of %d hours; %p",
                INNER(amount_time(excess->total)), MAX_VIDEO_HOURS, INNER(video_remedy(excess)));
}

static Message pages_remedy(const Excess *excess) {
    if (excess->from_window) {
        return message("use fewer disks or larger blocks");
    }
    return excess->in_lesson
               ? message("shorten it with --until, or let Next play it through with --play")
               : message("shorten the range with --until, or make a video with --duration");
}

bool excess_refuse_pages(const Excess *excess, Error *error) {
    if (excess->in_lesson) {
        /* Translators: three numbers of pages; last comes advice. */
        return fail(error,
                    "that would be %p pages, the limit is %p, and this scene takes the most, at "
                    "%p; %p",
                    INNER(amount_rough(excess->total)), INNER(amount_exact(MAX_PAGES)),
                    INNER(amount_rough(excess->longest)), INNER(pages_remedy(excess)));
    }
    /* Translators: two numbers of pages, and advice. */
    return fail(error, "that would be %p pages, and the limit is %p; %p",
                INNER(amount_rough(excess->total)), INNER(amount_exact(MAX_PAGES)),
                INNER(pages_remedy(excess)));
}
