#include "app/session/keyboard.h"

#include <SDL_clipboard.h>

#include "app/session/actions.h"
#include "app/session/field.h"
#include "app/session/session.h"

/* Cmd counts as Ctrl. With Alt it is AltGr, which types characters. */
static bool is_chord(SDL_Keysym key) {
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
}

/* On layouts without Latin letters, a key goes by its place. */
static SDL_Keycode code_of(SDL_Keysym key) {
    const bool foreign = key.sym > 0xFF && !(key.sym & SDLK_SCANCODE_MASK);
    return foreign && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z
               ? SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A)
               : key.sym;
}

/* As the action table names it. Empty for digits and punctuation, which sit on other keys in other
 * layouts and so go by the character that they type. */
static Phrase key_name(SDL_Keysym key) {
    const SDL_Keycode code = code_of(key);
    const char *name = code == SDLK_ESCAPE ? "Esc" : SDL_GetKeyName(code);
    const bool letter = code >= SDLK_a && code <= SDLK_z;
    if ((!letter && strlen(name) < 2) || (key.mod & (KMOD_LALT | KMOD_MODE))) {
        return (Phrase){""};
    }
    return phrase("%s%s",
                  !is_chord(key)         ? ""
                  : key.mod & KMOD_SHIFT ? "Ctrl+Shift+"
                                         : "Ctrl+",
                  name);
}

static void paste_into(Field *field) {
    char *text = SDL_GetClipboardText();
    if (text) {
        text[strcspn(text, "\r\n")] = '\0';
        field_insert(field, text);
    }
    SDL_free(text);
}

static void press_in_prompt(Session *session, SDL_Keysym key) {
    Field *field = &session->controls.field;
    const SDL_Keycode code = code_of(key);
    if (code == SDLK_RETURN || code == SDLK_KP_ENTER) {
        if (!session->keyboard.held) {
            prompt_press(session, 0);
        }
    } else if (code == SDLK_ESCAPE) {
        prompt_close(session);
    } else if (is_chord(key) && code == SDLK_q) {
        prompt_close(session);
        action_run(session, ACTION_QUIT);
    } else if (is_chord(key) && code == SDLK_a) {
        field->selected = true;
    } else if (is_chord(key) && code == SDLK_v) {
        paste_into(field);
        prompt_edited(session);
    } else {
        field_press(field, code);
        prompt_edited(session);
    }
}

/* Returns whether the key has an action. */
static bool run_key(Session *session, const char *name) {
    const ActionId action =
        name[0] ? action_for_key(session, name, session->keyboard.held) : ACTION_NONE;
    if (action == ACTION_NONE) {
        return false;
    }
    drag_cancel(session);
    action_run(session, action);
    return true;
}

static void press(Session *session, const SDL_KeyboardEvent *event) {
    const SDL_Keysym key = event->keysym;
    if (key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_MODE) {
        return;
    }
    /* A key that opened a prompt must not go on to type into it. */
    const bool still_spent = event->repeat && session->keyboard.spent;
    session->keyboard =
        (Keyboard){.spent = still_spent || is_chord(key), .held = event->repeat != 0};
    /* A remote has no Esc to spare, and must not be left dead by a stray G. */
    if (session->controls.typing_move && (key.sym == SDLK_PAGEDOWN || key.sym == SDLK_PAGEUP ||
                                          key.sym == SDLK_DOWN || key.sym == SDLK_UP)) {
        prompt_close(session);
    }
    if (session->controls.blank && !is_chord(key)) {
        session->controls.blank = session->keyboard.held;
        session->keyboard.spent = true;
    } else if (session->prompt.answer) {
        press_in_prompt(session, key);
    } else {
        session->controls.blank = false;
        session->keyboard.spent |= run_key(session, key_name(key).text);
    }
}

static void type(Session *session, const char *text) {
    if (session->keyboard.spent) {
        return;
    }
    if (session->prompt.answer) {
        field_insert(&session->controls.field, text);
        prompt_edited(session);
    } else if (strlen(text) == 1 && !SDL_isalpha(text[0])) {
        run_key(session, text);
    }
}

void keyboard_handle(Session *session, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN) {
        press(session, &event->key);
    } else if (event->type == SDL_KEYUP) {
        session->keyboard = (Keyboard){0};
    } else if (event->type == SDL_TEXTINPUT) {
        type(session, event->text.text);
    }
}
