/* The actions that change what the scene consists of. */
#pragma once

#include "app/session/verb.h"

/* These take a direction. */
Verb setup_disks, setup_block;
StateOf setup_disks_state, setup_block_state;

/* These take a solver, a mode and a view. */
Verb setup_panel, setup_sync, setup_view;
StateOf setup_panel_state, setup_sync_state, setup_view_state;

Verb setup_theme, setup_quiz, setup_close_list;
StateOf setup_quiz_state, setup_list_state;
