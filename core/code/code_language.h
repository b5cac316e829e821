/* The languages in which a solver can be shown. */
#pragma once

typedef enum { CODE_PSEUDO, CODE_PYTHON, CODE_JAVA, CODE_C, CODE_COUNT } CodeLanguage;

extern const char *const CODE_LANGUAGE_NAMES[CODE_COUNT];
