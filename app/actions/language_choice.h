/* Choosing the window's language. It holds for every scene from then on, and writes nothing into an
 * open lesson. */
#pragma once

#include "app/actions/action.h"

/* Takes the language's index. */
WorkspaceHandler language_choose;

WorkspaceHandler language_choose_next;
