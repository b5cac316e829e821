/* The languages of the interface, and their translations. English is the source, and is NULL. */
#pragma once

#include "core/base/count.h"

/* Marks a text in a table for translation where it is used. */
#define N_(text) text

/* A text that is translated apart from others of the same spelling, or that needs a word of
 * explanation. It stands wherever a text or a format to be translated does. */
#define IN_CONTEXT(context, text) context "\004" text

typedef struct {
    const char *tag;                   /* "de" */
    const unsigned char *catalogue;    /* its .po file, as little-endian .mo */
    unsigned (*plural_form)(unsigned); /* which form of a message goes with a number */
} Language;

/* Those of po/LINGUAS, and then NULL. The build generates it. */
extern const Language *const TRANSLATIONS[];

/* English included. */
int language_count(void);

/* English is first. */
const Language *language_at(int index);

const char *language_tag(const Language *language);

/* The language for a tag or a locale's name, in any letter case: "de", "de-AT", "zh_CN.UTF-8".
 * False if there is none, or only one in another script. */
bool language_find(const char *name, const Language **language);

/* What it calls itself: "Deutsch". */
const char *language_name(const Language *language);

/* What stands between the thousands of a number, and before its decimals. */
const char *language_thousands(const Language *language);
const char *language_point(const Language *language);

/* The translation of a literal or marked text, or else the text itself. It is never freed. */
const char *translate(const Language *language, const char *text);

/* The same, in the form that goes with `count`. */
const char *translate_plural(const Language *language, Count count, const char *one,
                             const char *many);

/* A small number that takes the same form as `count` in every language. */
unsigned plural_stand_in(Count count);
