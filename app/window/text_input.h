/* When SDL's text input is on, and so when an input method may take keys. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Starts zeroed. */
typedef struct {
    bool on;
    bool for_field;
    SDL_Rect caret; /* as the input method was last told */
} TextInput;

/* Once SDL's video has started. `input` must stay where it is until the end. */
void text_input_begin(TextInput *input);
void text_input_end(TextInput *input);

/* Whenever no event is waiting. `typing` is whether a field has the focus. */
void text_input_follow(TextInput *input, bool typing);

/* Tells the input method where to put its candidates, in points. */
void text_input_place(TextInput *input, SDL_Rect caret);

/* Takes each event as it leaves the queue. If it is a key that types a character outside a field,
 * and SDL has no text event for it, this makes one and returns true. */
bool text_input_supply(const TextInput *input, const SDL_Event *event, SDL_Event *text);
