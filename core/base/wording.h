/* A message put into the words of one language. Unsafe characters are replaced, and what does not
 * fit ends in "...". */
#pragma once

#include "core/base/message.h"

LongPhrase message_in(const Language *language, Message said);

/* For a message that is known to be short. */
Phrase phrase_in(const Language *language, Message said);

/* For a terminal, whose output is the same under any locale. */
static inline LongPhrase message_in_english(Message said) {
    return message_in(NULL, said);
}
