#include "render/canvas/direction.h"

#include <fribidi.h>
#include <string.h>

#include "core/base/text.h"

enum { FIRST_RIGHT_TO_LEFT = 0x590, FIRST_ARROW = 0x2190, LAST_ARROW = 0x21FF, MIDDLE_DOT = 0xB7 };

bool direction_of_letter(uint32_t character, Direction *direction) {
    const FriBidiCharType type = fribidi_get_bidi_type(character);
    if (!FRIBIDI_IS_LETTER(type)) {
        return false;
    }
    *direction = FRIBIDI_IS_RTL(type) ? DIRECTION_RTL : DIRECTION_LTR;
    return true;
}

Direction direction_of(const char *text) {
    Direction direction = DIRECTION_LTR;
    for (uint32_t character = 0; (character = utf8_next(&text));) {
        if (direction_of_letter(character, &direction)) {
            break;
        }
    }
    return direction;
}

static bool parts_names(uint32_t character, Direction direction, bool in_brackets) {
    if (character >= FIRST_ARROW && character <= LAST_ARROW) {
        return true;
    }
    if (direction == DIRECTION_LTR) {
        return in_brackets && character == ',';
    }
    return character == MIDDLE_DOT || (character < 0x80 && strchr(",;:()[]=>", (int)character));
}

/* Has what parts names count as a left-to-right letter. */
static void keep_names_apart(const uint32_t *characters, int count, Direction direction,
                             FriBidiCharType *types) {
    int depth = 0;
    for (int i = 0; i < count; i++) {
        depth += (characters[i] == '(') - (depth > 0 && characters[i] == ')');
        if (parts_names(characters[i], direction, depth > 0)) {
            types[i] = FRIBIDI_TYPE_LTR;
        }
    }
}

bool direction_order(const uint32_t *characters, int count, Direction direction, int8_t *levels,
                     int *order) {
    bool mixed = direction == DIRECTION_RTL;
    for (int i = 0; i < count; i++) {
        levels[i] = 0;
        order[i] = i;
        mixed |= characters[i] >= FIRST_RIGHT_TO_LEFT &&
                 FRIBIDI_IS_RTL(fribidi_get_bidi_type(characters[i]));
    }
    if (!mixed || count == 0) {
        return true;
    }
    FriBidiCharType types[MOST_GRAPHEMES];
    FriBidiBracketType brackets[MOST_GRAPHEMES];
    FriBidiParType base = direction == DIRECTION_RTL ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    fribidi_get_bidi_types(characters, count, types);
    if (direction != DIRECTION_RTL) {
        keep_names_apart(characters, count, direction, types);
    }
    fribidi_get_bracket_types(characters, count, types, brackets);
    return fribidi_get_par_embedding_levels_ex(types, brackets, count, &base, levels) &&
           fribidi_reorder_line(0, types, count, 0, base, levels, NULL, order);
}

uint32_t direction_mirrored(uint32_t character) {
    FriBidiChar mirrored = character;
    fribidi_get_mirror_char(character, &mirrored);
    return mirrored;
}
