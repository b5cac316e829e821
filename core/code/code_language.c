#include "core/code/code_language.h"

#include "core/base/language.h"

const char *const CODE_LANGUAGE_NAMES[CODE_COUNT] = {N_("Pseudocode"), "Python", "Java", "C"};
