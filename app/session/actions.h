/* The one table behind keys, buttons, tooltips and the help overlay. */
#pragma once

#include "app/session/verb.h"
#include "render/action_id.h"

/* Does nothing if the action is not available. */
void action_run(Session *session, ActionId id);

/* The first available action with this key, named as in the help: "Right", "Ctrl+C", "?". A key
 * that is held down finds only actions that may repeat. */
ActionId action_for_key(const Session *session, const char *key, bool held);

/* Fills in the controls' labels and states. */
void actions_describe(Session *session);
