/* Playing by hand. A move counts at once; the disk's glide to its peg is only for show. */
#pragma once

#include "app/session/player.h"
#include "app/session/verb.h"
#include "render/controls.h"

Verb hand_toggle, hand_next_panel, hand_hint, hand_finish;
StateOf hand_toggle_state, hand_state, hand_unsolved_state;

/* Takes a peg: lifts its top disk, or puts the lifted one on it. */
Verb hand_touch;

/* Takes a direction: undo or redo. */
Verb hand_retrace;
StateOf hand_retrace_state;

/* Makes this the panel that is played in. */
void hand_enter_panel(Hand *hand, int panel);

/* Lets go of a dragged disk at a point, over a peg. */
void hand_drop(Session *session, Peg peg, Point point);

/* Forgets the disk, the hint and the last refusal. */
void hand_empty(Hand *hand);

void hand_advance(Hand *hand, Microseconds elapsed);

/* How many moves the hand's panel has made. */
Count hand_moves_made(const Session *session);

const Solution *hand_solution(const Session *session);
