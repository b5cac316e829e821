#include "core/recursion.h"

/* A call that lies wholly outside the wanted range returns at once, so that starting at any move
 * costs O(disks) calls. */
static inline bool call_is_unwanted(Emitter *emitter, unsigned radix, int disks) {
    return !emitter->steady && emitter_skips(emitter, count_power(radix, disks) - 1);
}

const Recipe RECIPE_CLASSIC = {
    "hanoi",
    3,
    {{true, ROLE_FROM, ROLE_VIA}, {false, ROLE_FROM, ROLE_TO}, {true, ROLE_VIA, ROLE_TO}},
};

static void classic(Emitter *emitter, int n, Peg from, Peg via, Peg to) {
    if (n == 0 || call_is_unwanted(emitter, 2, n)) {
        return;
    }
    classic(emitter, n - 1, from, to, via);
    emitter_put(emitter, n, from, to);
    classic(emitter, n - 1, via, from, to);
}

void recursion_classic(int disks, Emitter *emitter) {
    classic(emitter, disks, PEG_LEFT, PEG_MIDDLE, PEG_RIGHT);
}

const Recipe RECIPE_ADJACENT = {
    "hanoi",
    5,
    {{true, ROLE_FROM, ROLE_TO},
     {false, ROLE_FROM, ROLE_VIA},
     {true, ROLE_TO, ROLE_FROM},
     {false, ROLE_VIA, ROLE_TO},
     {true, ROLE_FROM, ROLE_TO}},
};

static void adjacent(Emitter *emitter, int n, Peg from, Peg to) {
    if (n == 0 || call_is_unwanted(emitter, 3, n)) {
        return;
    }
    adjacent(emitter, n - 1, from, to);
    emitter_put(emitter, n, from, PEG_MIDDLE);
    adjacent(emitter, n - 1, to, from);
    emitter_put(emitter, n, PEG_MIDDLE, to);
    adjacent(emitter, n - 1, from, to);
}

void recursion_adjacent(int disks, Emitter *emitter) {
    adjacent(emitter, disks, PEG_LEFT, PEG_RIGHT);
}
