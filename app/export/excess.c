#include "app/export/excess.h"

#include "core/base/amount.h"

static const char *video_remedy(const Excess *excess) {
    if (excess->mostly_still) {
        return excess->from_window ? "use a shorter hold" : "shorten the pauses with --hold";
    }
    return excess->from_window ? "use fewer disks, larger blocks or a higher speed"
                               : "shorten it with --duration or --until";
}

bool excess_refuse_video(const Excess *excess, Error *error) {
    if (excess->in_lesson) {
        return fail(error,
                    "the video would last %s, which is over the limit of %d hours, and this scene "
                    "takes the longest, at %s; %s",
                    untranslated(amount_time(excess->total)).text, MAX_VIDEO_HOURS,
                    untranslated(amount_time(excess->longest)).text, video_remedy(excess));
    }
    return fail(error, "the video would last %s, which is over the limit of %d hours; %s",
                untranslated(amount_time(excess->total)).text, MAX_VIDEO_HOURS,
                video_remedy(excess));
}

static const char *pages_remedy(const Excess *excess) {
    if (excess->from_window) {
        return "use fewer disks or larger blocks";
    }
    return excess->in_lesson ? "shorten it with --until, or let Next play it through with --play"
                             : "shorten the range with --until, or make a video with --duration";
}

bool excess_refuse_pages(const Excess *excess, Error *error) {
    if (excess->in_lesson) {
        return fail(error,
                    "that would be %s pages, the limit is %s, and this scene takes the most, at "
                    "%s; %s",
                    untranslated(amount_rough(excess->total)).text, count_grouped(MAX_PAGES).text,
                    untranslated(amount_rough(excess->longest)).text, pages_remedy(excess));
    }
    return fail(error, "that would be %s pages, and the limit is %s; %s",
                untranslated(amount_rough(excess->total)).text, count_grouped(MAX_PAGES).text,
                pages_remedy(excess));
}
