#include "app/window/safekeeping.h"

#include <stdlib.h>

#include "app/actions/lesson_files.h"
#include "app/lesson/lesson_file.h"

static const Microseconds RETRY_DELAY = 2 * SECOND;

Outcome safekeeping_start(Safekeeping *safekeeping) {
    time_t written = 0;
    safekeeping->started = true;
    free(safekeeping->offered_text);
    safekeeping->offered_text = recovery_claim(&safekeeping->offered, &written);
    return safekeeping->offered_text
               ? lesson_files_offer_recovery(safekeeping->offered_text,
                                             recovery_path(&safekeeping->offered), written)
               : outcome_done();
}

bool safekeeping_follow(Safekeeping *safekeeping, const Workspace *workspace, Microseconds now,
                        Error *error) {
    if (!safekeeping->started || !workspace_is_unsaved(workspace)) {
        recovery_drop(&safekeeping->own);
        lesson_destroy(&safekeeping->kept);
        safekeeping->retry_at = 0;
        return true;
    }
    const bool is_retry = lesson_same(&safekeeping->kept, &workspace->lesson);
    if (is_retry && (safekeeping->retry_at == 0 || now < safekeeping->retry_at)) {
        return true;
    }
    lesson_destroy(&safekeeping->kept);
    safekeeping->kept = lesson_copy(&workspace->lesson);
    char *text = lesson_recovery_text(&workspace->lesson);
    const bool kept =
        text ? recovery_keep(&safekeeping->own, text, error) : fail(error, "out of memory");
    free(text);
    safekeeping->retry_at = kept ? 0 : now + RETRY_DELAY;
    return kept || is_retry ||
           fail(error, "No recovery copy could be kept, so save the lesson soon (%p)",
                INNER(*error));
}

void safekeeping_forget_offer(Safekeeping *safekeeping) {
    recovery_drop(&safekeeping->offered);
}

void safekeeping_end(Safekeeping *safekeeping, bool discarded) {
    (discarded ? recovery_drop : recovery_close)(&safekeeping->own);
    recovery_close(&safekeeping->offered);
    lesson_destroy(&safekeeping->kept);
    free(safekeeping->offered_text);
    *safekeeping = (Safekeeping){0};
}
