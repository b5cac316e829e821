/* The loop of core/puzzles/three_stacks.c in each language. */
#include "core/base/language.h"
#include "core/code/loop.h"

/* clang-format off */
#define BRACED_SOLVER(prefix)                                                                      \
    "S" prefix "void hanoi(int n) {\n"                                                             \
    "     int last = NONE;\n"                                                                      \
    "T    while (height(RIGHT) < n) {\n"                                                           \
    "         int i = 0;\n"                                                                        \
    "C        while (!fits(i) || undoes(i, last))\n"                                               \
    "             i++;\n"                                                                          \
    "M        shift(FROM[i], TO[i]);\n"                                                            \
    "         last = i;\n"                                                                         \
    "     }\n"                                                                                     \
    " }\n"

#define BRACED_TESTS(truth)                                                                        \
    truth " fits(int i) {\n"                                                                       \
    "    return top(FROM[i]) < top(TO[i]);\n"                                                      \
    "}\n"                                                                                          \
    "\n"                                                                                           \
    truth " undoes(int i, int last) {\n"                                                           \
    "    return last != NONE && FROM[i] == TO[last] && TO[i] == FROM[last];\n"                     \
    "}\n"

const LoopCode THREE_STACKS_CODE[CODE_COUNT] = {
    [CODE_PSEUDO] = {
        "Shanoi(n):\n"
        /* Translators: a line of pseudocode. */
        "T    " N_("until all n disks are on the right:") "\n"
        /* Translators: pseudocode, which goes on in "and does not undo the last". */
        "C        " N_("pick the candidate that fits") "\n"
        /* Translators: pseudocode, which began in "pick the candidate that fits". */
        "             " N_("and does not undo the last") "\n"
        /* Translators: a line of pseudocode. */
        "M        " N_("make that move") "\n",
        ""},
    [CODE_PYTHON] = {
        "Sdef hanoi(n):\n"
        "     last = None\n"
        "T    while height(RIGHT) < n:\n"
        "         for a, b in CANDIDATES:\n"
        "C            if top(a) < top(b) and (b, a) != last:\n"
        "                 break\n"
        "M        shift(a, b)\n"
        "         last = (a, b)\n",

        "# The four moves between neighbours.\n"
        "CANDIDATES = [(LEFT, MIDDLE), (MIDDLE, LEFT), (MIDDLE, RIGHT), (RIGHT, MIDDLE)]\n"},
    [CODE_JAVA] = {
        BRACED_SOLVER("static "),

        "// The candidates: the four moves between neighbours.\n"
        "static final int[] FROM = {LEFT, MIDDLE, MIDDLE, RIGHT};\n"
        "static final int[] TO = {MIDDLE, LEFT, RIGHT, MIDDLE};\n"
        "static final int NONE = -1;\n"
        "\n"
        BRACED_TESTS("static boolean")},
    [CODE_C] = {
        BRACED_SOLVER(""),

        "// The candidates: the four moves between neighbours.\n"
        "const int FROM[] = {LEFT, MIDDLE, MIDDLE, RIGHT};\n"
        "const int TO[] = {MIDDLE, LEFT, RIGHT, MIDDLE};\n"
        "enum { NONE = -1 };\n"
        "\n"
        BRACED_TESTS("int")},
};
/* clang-format on */
