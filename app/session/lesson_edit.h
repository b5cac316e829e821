/* Changing and saving the lesson from the window. */
#pragma once

#include "app/session/verb.h"

Verb lesson_edit_add, lesson_edit_end_here, lesson_edit_delete;

/* Of the lesson's current scene or, without a lesson, of the scene on show. */
Verb lesson_edit_caption;

/* Gives the lesson's scene the disks, panels, views and so on that are on the screen. */
Verb lesson_edit_update;
StateOf lesson_edit_update_state;

/* Takes a direction. */
Verb lesson_edit_move;

/* Takes whether to ask for a name even if the lesson has one. */
Verb lesson_edit_save;

/* Calls `then` at once, or after the user has saved or discarded the unsaved scenes. */
void lesson_edit_when_safe(Session *session, void (*then)(Session *));
