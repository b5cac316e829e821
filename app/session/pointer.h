/* The mouse: clicks, drags and the wheel, and what appears when it moves or rests. */
#pragma once

#include <SDL_events.h>

#include "app/session/player.h"
#include "app/session/verb.h"

/* Starts zeroed. */
typedef struct {
    bool inside; /* the window */
    /* Each is 0 when it is not wanted. */
    Microseconds tips_from;
    Microseconds awake_until;
    Microseconds controls_until;
    Microseconds deaf_until;
} Pointer;

/* Other events are ignored. */
void pointer_handle(Session *session, const SDL_Event *event);

/* Puts the pointer and the floating controls away until the mouse next moves. */
void pointer_rest(Pointer *pointer);

/* When its resting next changes the picture, or NEVER. */
Microseconds pointer_next_change(const Session *session);

/* Fills in what the controls say about it. */
void pointer_describe(Session *session);

/* Whether the system's cursor should be drawn. */
bool pointer_is_shown(const Session *session);
