#include "render/widgets/key_names.h"

#include <string.h>

/* Any other key is called by what is printed on it everywhere. */
static const char *const NAMED_KEYS[] = {
    IN_CONTEXT("arrow key", "Left"), IN_CONTEXT("arrow key", "Right"),
    IN_CONTEXT("arrow key", "Up"),   IN_CONTEXT("arrow key", "Down"),
    IN_CONTEXT("key", "PageUp"),     IN_CONTEXT("key", "PageDown"),
    IN_CONTEXT("key", "Home"),       IN_CONTEXT("key", "End"),
    IN_CONTEXT("key", "Space"),      IN_CONTEXT("key", "Tab"),
    IN_CONTEXT("key", "Backspace"),  IN_CONTEXT("key", "Delete"),
    IN_CONTEXT("key", "Esc")};

static Message plain_key(const char *key) {
    for (int i = 0; i < LENGTH_OF(NAMED_KEYS); i++) {
        if (strcmp(key, translate(NULL, NAMED_KEYS[i])) == 0) {
            return message_marked(NAMED_KEYS[i]);
        }
    }
    return message_verbatim(key);
}

static Message combination(const char *key) {
    const bool with_control = text_skip(&key, "Ctrl+");
    const bool with_shift = text_skip(&key, "Shift+");
    const Message plain = plain_key(key);
    /* Translators: a key that is pressed with Shift held down. */
    const Message shifted = with_shift ? message("Shift+%p", INNER(plain)) : plain;
    /* Translators: a key that is pressed with Ctrl held down. */
    return with_control ? message("Ctrl+%p", INNER(shifted)) : shifted;
}

Phrase key_names(const Ui *ui, const char *keys) {
    Message names = {0};
    while (keys && *keys) {
        const int length = (int)strcspn(keys, " ");
        const Message next = combination(phrase("%.*s", length, keys).text);
        names = message_is_empty(&names)
                    ? next
                    : message(IN_CONTEXT("either key", "%p or %p"), INNER(names), INNER(next));
        keys += length;
        text_skip(&keys, " ");
        text_skip(&keys, "or ");
    }
    return ui_words(ui, names);
}
