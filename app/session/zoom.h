/* Zooming and panning the timeline. */
#pragma once

#include "app/session/verb.h"

/* In or out by a direction, around the playhead. */
Verb zoom_by;
Verb zoom_reset;
StateOf zoom_state;

/* Around a place that is `share` of the way along the timeline. */
void zoom_at(Session *session, int direction, double share);

void zoom_pan(Session *session, int direction);

/* Brings the playhead back into sight. */
void zoom_follow(Session *session);
