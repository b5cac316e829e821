/* The order in which a line's characters stand, where some of them read from right to left. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* In a line: more than any screen shows. */
enum { MOST_GRAPHEMES = 2048 };

typedef enum {
    /* One of our own lines, from left to right. Its punctuation keeps users' names apart, so that
     * right-to-left ones do not change places. */
    DIRECTION_INTERFACE,
    /* A user's own line. From left to right, names keep their places about an arrow and between a
     * call's brackets. */
    DIRECTION_LTR,
    DIRECTION_RTL,
} Direction;

/* False, with `direction` untouched, for a character that has none of its own, such as a space. */
bool direction_of_letter(uint32_t character, Direction *direction);

/* Of a user's paragraph: that of its first letter. All its wrapped lines take the same. */
Direction direction_of(const char *text);

/* Sets each character's embedding level, which is odd where it reads from right to left, and
 * lists their indices from left to right in `order`. `count` is at most MOST_GRAPHEMES. False when
 * memory runs out. */
bool direction_order(const uint32_t *characters, int count, Direction direction, int8_t *levels,
                     int *order);

/* What stands for a character in right-to-left text: ")" for "(". */
uint32_t direction_mirrored(uint32_t character);
