#pragma once

#include "app/actions/action.h"

/* Asks where to record to, or stops the recording. */
ScreenHandler record_toggle;
ModelCheck record_toggle_state;

ScreenHandler record_pause;
ModelCheck record_pause_state;

/* A recording has the presenting layout, so marks made at the desk would miss what they point at.
 * This presents once there is a pen or a highlight to record, and puts them away with presenting.
 */
Notice record_keep_marks_in_place(Screen *screen, bool was_presenting);
