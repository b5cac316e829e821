/* How to get what is missing, on this system. */
#pragma once

#include "core/base/message.h"

Message os_advice_on_ffmpeg(void);

/* `packages` are those of Debian that have the fonts. */
Message os_advice_on_fonts(const char *packages);
