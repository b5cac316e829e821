#include "core/code/code_language.h"

const char *const CODE_LANGUAGE_NAMES[CODE_COUNT] = {"Pseudocode", "Python", "Java", "C"};
