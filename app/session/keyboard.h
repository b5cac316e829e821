/* Key presses into actions, or into the text that a prompt asks for. */
#pragma once

#include <SDL_events.h>

#include "app/session/verb.h"

/* A press arrives as a key and then as the character that it types. */
typedef struct {
    bool spent; /* the key did something, so its character must not */
    bool held;
} Keyboard;

/* Other events are ignored. */
void keyboard_handle(Session *session, const SDL_Event *event);
