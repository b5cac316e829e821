#include "app/session/field.h"

#include <string.h>

void field_set(Field *field, const char *text) {
    field->selected = true;
    field_insert(field, text);
    field->selected = true;
}

static void erase(Field *field, size_t first, size_t end) {
    memmove(field->text + first, field->text + end, strlen(field->text + end) + 1);
    field->caret = first;
}

static void erase_selection(Field *field) {
    if (field->selected) {
        erase(field, 0, strlen(field->text));
    }
    field->selected = false;
}

void field_insert(Field *field, const char *text) {
    erase_selection(field);
    size_t length = strlen(field->text);
    for (uint32_t character = 0; (character = utf8_next(&text));) {
        char bytes[4];
        const size_t size = utf8_put(character_is_unsafe(character) ? ' ' : character, bytes);
        if (length + size >= sizeof field->text) {
            return;
        }
        char *caret = field->text + field->caret;
        memmove(caret + size, caret, length - field->caret + 1);
        memcpy(caret, bytes, size);
        field->caret += size;
        length += size;
    }
}

static size_t before_caret(const Field *field) {
    size_t at = field->caret;
    while (at > 0 && (field->text[--at] & 0xC0) == 0x80) {
    }
    return at;
}

static size_t after_caret(const Field *field) {
    const char *next = field->text + field->caret;
    utf8_next(&next);
    return (size_t)(next - field->text);
}

void field_press(Field *field, SDL_Keycode key) {
    if ((key == SDLK_BACKSPACE || key == SDLK_DELETE) && field->selected) {
        erase_selection(field);
    } else if (key == SDLK_BACKSPACE) {
        erase(field, before_caret(field), field->caret);
    } else if (key == SDLK_DELETE) {
        erase(field, field->caret, after_caret(field));
    } else if (key == SDLK_HOME || key == SDLK_LEFT) {
        field->caret = key == SDLK_HOME || field->selected ? 0 : before_caret(field);
        field->selected = false;
    } else if (key == SDLK_END || key == SDLK_RIGHT) {
        field->caret =
            key == SDLK_END || field->selected ? strlen(field->text) : after_caret(field);
        field->selected = false;
    }
}
