/* The language that the user's system asks for. Only a window does: the locale is never set, so
 * commands and exports are the same everywhere. */
#pragma once

#include "core/base/language.h"

/* The first of the user's languages that there is a translation for, or else English. */
const Language *system_language(void);
