#include "core/review.h"

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {"optimal", "solved", "unfinished", "illegal", "unreadable"};
    return NAMES[verdict];
}

void review_destroy(Review *review) {
    move_list_destroy(&review->legal);
}
