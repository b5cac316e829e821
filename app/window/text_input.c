/* An input method takes letters while text input is on, so outside a field it is off. But only a
 * text event tells which symbol a key makes with Shift or AltGr on this layout. SDL asks the input
 * method, then reports the key, and then sends its text: so a watch turns text input on as the key
 * is reported, and it goes off again once that key has been handled. */
#include "app/window/text_input.h"

#include "core/base/text.h"

static const Uint16 SYMBOL_MODIFIERS = KMOD_SHIFT | KMOD_ALT | KMOD_MODE;

/* SDL3, beneath sdl2-compat, settles on a key's text before it reports the key. */
static bool runs_on_sdl3(void) {
    SDL_version version;
    SDL_GetVersion(&version);
    return version.minor >= 28 && version.patch >= 50;
}

static void turn(TextInput *input, bool on) {
    if (on != input->on) {
        input->on = on;
        (on ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

static bool awaits_symbol(void) {
    return runs_on_sdl3() && (SDL_GetModState() & SYMBOL_MODIFIERS);
}

static bool types_character(SDL_Keycode code) {
    return code >= SDLK_SPACE && code != SDLK_DELETE && !(code & SDLK_SCANCODE_MASK);
}

static int watch(void *input, SDL_Event *event) {
    if (event->type != SDL_KEYDOWN) {
        return 0;
    }
    const SDL_Scancode place = event->key.keysym.scancode;
    if (place < SDL_SCANCODE_LCTRL || place > SDL_SCANCODE_MODE || awaits_symbol()) {
        turn(input, true);
    }
    return 0;
}

void text_input_begin(TextInput *input) {
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_StopTextInput();
    SDL_AddEventWatch(watch, input);
}

void text_input_end(TextInput *input) {
    SDL_DelEventWatch(watch, input);
}

void text_input_follow(TextInput *input, bool typing) {
    input->for_field = typing;
    if (!typing) {
        input->caret = (SDL_Rect){0};
    }
    /* Turning it off drops the text events that are waiting. */
    turn(input, typing || awaits_symbol() || SDL_HasEvent(SDL_TEXTINPUT));
}

void text_input_place(TextInput *input, SDL_Rect caret) {
    if (!SDL_RectEquals(&caret, &input->caret)) {
        input->caret = caret;
        SDL_SetTextInputRect(&caret);
    }
}

bool text_input_supply(const TextInput *input, const SDL_Event *event, SDL_Event *text) {
    if (event->type != SDL_KEYDOWN || input->for_field) {
        return false;
    }
    const SDL_Keysym key = event->key.keysym;
    const bool has_own = SDL_PeepEvents(text, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                         text->type == SDL_TEXTINPUT;
    if (has_own || (key.mod & SYMBOL_MODIFIERS)) {
        return false;
    }
    *text = (SDL_Event){.text = {.type = SDL_TEXTINPUT}};
    if (types_character(key.sym)) {
        utf8_put((uint32_t)key.sym, text->text.text);
    } else if (key.sym >= SDLK_KP_DIVIDE && key.sym <= SDLK_KP_PERIOD) {
        /* In the order of the keycodes. The key reader has dealt with Enter and NumLock. */
        text->text.text[0] = "/*-+ 1234567890."[key.sym - SDLK_KP_DIVIDE];
    }
    return text->text.text[0] != '\0';
}
