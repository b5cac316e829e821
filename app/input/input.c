#include "app/input/input.h"

#include "app/actions/opening.h"
#include "app/input/keyboard.h"

/* What happens apart from the pointer, and so cancels its drag. */
static ActionList interruptions(const SDL_Event *event, KeyReader *keys,
                                const PointerContext *context) {
    Prompt *prompt = context->prompt;
    ActionList actions = {0};
    const KeyPress press = key_reader_feed(keys, event, prompt_is_typing(prompt));
    if (press.composition) {
        prompt_compose(prompt, press.composition, press.cursor);
    } else if (press.name.text[0] || press.text.text[0]) {
        if (!context->menu->id ||
            !open_menu_press_key(context->menu, context->model, &press, &actions)) {
            keyboard_interpret(&press, context->model, prompt, context->frame, &actions);
        }
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        *context->menu = (OpenMenu){0};
    } else if (event->type == SDL_QUIT && prompt_give_way(prompt)) {
        actions_add_row(&actions, ACTION_QUIT);
    } else if (event->type == SDL_DROPFILE && prompt_give_way(prompt)) {
        actions_add(&actions, (Action){.handler.workspace = opening_file,
                                       .argument.texts = {event->drop.file}});
    }
    return actions;
}

ActionList input_interpret(const SDL_Event *event, KeyReader *keys, Pointer *pointer,
                           const PointerContext *context) {
    ActionList actions = {0};
    const ActionList others = interruptions(event, keys, context);
    if (others.count > 0) {
        *context->menu = (OpenMenu){0};
        pointer->paper = (Target){0};
        drag_cancel(&pointer->drag, pointer->place, &actions);
    }
    for (int i = 0; i < others.count; i++) {
        actions_add(&actions, others.of[i]);
    }
    pointer_interpret(pointer, event, context, &actions);
    return actions;
}
