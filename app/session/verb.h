/* The shape of the functions that the action table points to. */
#pragma once

#include <stdbool.h>

typedef struct Session Session;

typedef enum { STATE_OFF, STATE_ON, STATE_UNAVAILABLE } State;

/* `which` is the table's argument: a direction, a view, a peg. A verb runs only while its state
 * function says that it is available. */
typedef void Verb(Session *session, int which);
typedef State StateOf(const Session *session, int which);

#define UNUSED __attribute__((unused))

static inline State available_if(bool condition) {
    return condition ? STATE_OFF : STATE_UNAVAILABLE;
}

static inline State on_if(bool condition) {
    return condition ? STATE_ON : STATE_OFF;
}
