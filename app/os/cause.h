/* The system's errors, as causes that can be translated. */
#pragma once

#include "core/base/message.h"

/* For a value of errno. The common ones read in English as the GNU C library words them, on any
 * system and under any locale; the rest are left to strerror. */
Message os_cause(int error_number);
