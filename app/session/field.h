/* Editing one line of text. */
#pragma once

#include <SDL_keycode.h>

#include "render/controls.h"

/* With all of it selected. */
void field_set(Field *field, const char *text);

/* Replaces the selection. Control characters become spaces, and what does not fit is left out. */
void field_insert(Field *field, const char *text);

/* Backspace, Delete, the arrows, Home and End; other keys do nothing. */
void field_press(Field *field, SDL_Keycode key);
