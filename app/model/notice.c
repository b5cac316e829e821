#include "app/model/notice.h"
#include "core/base/wording.h"

Notice notice_of_error(const Error *error) {
    return (Notice){*error, NOTICE_TROUBLE};
}

Microseconds notice_duration(const Notice *notice) {
    enum { CHARACTERS_A_SECOND = 15 };
    static const Microseconds LEAST_SECONDS[] = {[NOTICE_NEWS] = 2,
                                                 [NOTICE_ASIDE] = 2,
                                                 [NOTICE_AWAITED] = 12,
                                                 [NOTICE_CAUTION] = 3,
                                                 [NOTICE_TROUBLE] = 4};
    return LEAST_SECONDS[notice->kind] * SECOND +
           (Microseconds)utf8_length(message_in_english(notice->message).text) * SECOND /
               CHARACTERS_A_SECOND;
}
