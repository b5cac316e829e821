/* The actions that concern the screen rather than the scene. */
#pragma once

#include "app/session/verb.h"

Verb room_present, room_fullscreen, room_blank, room_spotlight, room_help, room_escape, room_quit;
StateOf room_present_state, room_spotlight_state;
