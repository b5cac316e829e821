/* Saying which older encoding a file was taken to be in, and choosing another. */
#pragma once

#include "app/actions/action.h"

/* For the scene's move list if its encoding is in question, and otherwise for the lesson. */
WorkspaceHandler encoding_ask;
WorkspaceCheck encoding_state;

/* For a lesson that was just opened: tells of a guess at its encoding, or asks if that was close.
 */
WorkspaceHandler encoding_confirm;

/* Empty unless the encoding of the scene's move list was a guess. */
Notice encoding_notice_of_list(const WorkingScene *working);
