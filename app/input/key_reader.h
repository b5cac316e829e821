/* Turns SDL's key and text events into presses, named alike on every keyboard layout. */
#pragma once

#include <SDL_events.h>
#include <string.h>

#include "core/base/text.h"

/* At most one of `name` and `text` is set; neither, if the event means nothing. */
typedef struct {
    /* As the action table spells it: "Q", "?", "PageDown", "Ctrl+Shift+Left". Modifiers come in the
     * order Ctrl (or Cmd), Alt, Shift. A plain letter or a typed character names none. */
    Phrase name;
    Phrase text; /* typed into a field */
    bool held;   /* the key is repeating */
    /* What an input method has composed so far, or NULL; empty once it has ended. It points into
     * the event, and comes with no `name` or `text`. */
    const char *composition;
    int cursor; /* how many of its characters lie before the caret */
} KeyPress;

static inline bool key_is(const KeyPress *press, const char *name) {
    return strcmp(press->name.text, name) == 0;
}

/* Starts zeroed. */
typedef struct {
    SDL_Keycode (*layout)(SDL_Scancode); /* the key at each place; NULL asks SDL */
    SDL_Keysym key;                      /* the last to go down, while it is down */
    bool held;
    bool spent;        /* it has had its result, so the text that follows has none */
    bool before_field; /* it went down while no field had the focus */
    bool composing;    /* the keys belong to an input method */
} KeyReader;

/* Takes every event, in order. `typing` is whether a field has the focus: characters then come as
 * text, and a key held since before then gives nothing. One press gives at most one result. */
KeyPress key_reader_feed(KeyReader *reader, const SDL_Event *event, bool typing);

/* "Right" for "Shift+Right"; a name without Shift stays as it is. */
Phrase key_without_shift(const char *name);
