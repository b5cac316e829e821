/* Copying and saving the moves of the panel that is played by hand, as `hanoi moves` prints. */
#pragma once

#include "app/session/verb.h"

Verb played_moves_copy, played_moves_save;
StateOf played_moves_state;
