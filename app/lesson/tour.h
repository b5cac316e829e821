/* The built-in lesson. Each caption, line of text and note of tour.txt is translated whole, and
 * po/template lists them. */
#pragma once

#include "app/lesson/lesson.h"

/* As lesson_parse, in the language of the defaults. */
bool lesson_tour(Lesson *lesson, const Options *defaults, Error *error);

/* Whether it is the tour, neither edited nor saved. */
bool lesson_is_tour(const Lesson *lesson);

/* Replaces such a tour with the same scenes in another language. A failure changes nothing. */
bool lesson_translate_tour(Lesson *tour, const Language *language, Error *error);
