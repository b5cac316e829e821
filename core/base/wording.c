#include "core/base/wording.h"

#include <string.h>

#include "core/base/directive.h"

typedef struct {
    const Language *language;
    size_t used;
    char text[2 * LONG_PHRASE_SIZE]; /* so that a cut character lies beyond what is kept */
} Writer;

static void write_bytes(Writer *writer, const char *bytes, size_t length) {
    const size_t room = sizeof writer->text - 1 - writer->used;
    length = length < room ? length : room;
    memcpy(writer->text + writer->used, bytes, length);
    writer->used += length;
    writer->text[writer->used] = '\0';
}

static void write_text(Writer *writer, const char *text) {
    write_bytes(writer, text, strlen(text));
}

static void write_number(Writer *writer, const char *number) {
    for (; *number; number++) {
        if (*number == ',') {
            write_text(writer, language_thousands(writer->language));
        } else if (*number == '.') {
            write_text(writer, language_point(writer->language));
        } else {
            write_bytes(writer, number, 1);
        }
    }
}

/* The index of the part that holds a sentence's argument, counted from 1; or one past the last. */
static int find_argument(const Message *said, int sentence, int position) {
    if (position > said->parts[sentence].argument_count) {
        return said->part_count;
    }
    int index = sentence + 1;
    for (int to_pass = position - 1; to_pass > 0 && index < said->part_count; index++) {
        to_pass += said->parts[index].argument_count - 1;
    }
    return index;
}

static const char *format_in(const Language *language, const MessagePart *part) {
    return part->sentence.many ? translate_plural(language, part->sentence.count,
                                                  part->sentence.one, part->sentence.many)
                               : translate(language, part->sentence.one);
}

// NOLINTBEGIN(misc-no-recursion): no deeper than a message has parts
static void write_part(Writer *writer, const Message *said, int index);

static void write_sentence(Writer *writer, const Message *said, int index) {
    const char *format = format_in(writer->language, &said->parts[index]);
    int position = 0;
    for (Directive directive; directive_find(format, &directive); format = directive.end) {
        write_bytes(writer, format, (size_t)(directive.start - format));
        if (directive.conversion == '%') {
            write_text(writer, "%");
            continue;
        }
        position = directive.position ? directive.position : position + directive.stars + 1;
        write_part(writer, said, find_argument(said, index, position));
    }
    write_text(writer, format);
}

static void write_part(Writer *writer, const Message *said, int index) {
    if (index >= said->part_count) {
        write_text(writer, "...");
        return;
    }
    const MessagePart *part = &said->parts[index];
    if (part->kind == PART_TEXT) {
        write_text(writer, said->texts + part->text_at);
    } else if (part->kind == PART_NUMBER) {
        write_number(writer, said->texts + part->text_at);
    } else if (part->kind == PART_SENTENCE) {
        write_sentence(writer, said, index);
    } else {
        const Message quantity = part->quantity.write(writer->language, part->quantity.value);
        write_part(writer, &quantity, 0);
    }
}
// NOLINTEND(misc-no-recursion)

static void write_message(char *out, size_t size, const Language *language, const Message *said) {
    Writer writer = {.language = language};
    if (!message_is_empty(said)) {
        write_part(&writer, said, 0);
    }
    text_copy_safe(out, size, writer.text);
}

LongPhrase message_in(const Language *language, Message said) {
    LongPhrase words;
    write_message(words.text, sizeof words.text, language, &said);
    return words;
}

Phrase phrase_in(const Language *language, Message said) {
    Phrase words;
    write_message(words.text, sizeof words.text, language, &said);
    return words;
}
