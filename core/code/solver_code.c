#include "core/code/solver_code.h"

#include <string.h>

#include "core/code/recursion.h"

const LoopCode *solver_loop(const Solver *solver, CodeLanguage language) {
    static const LoopCode *const LOOPS[KIND_COUNT] = {
        [KIND_THREE_STACKS] = THREE_STACKS_CODE,
        [KIND_LOOP] = CLASSIC_LOOP_CODE,
    };
    return solver_has_calls(solver) ? NULL : &LOOPS[solver->kind][language];
}

static CodePart part_of(char letter) {
    return letter == 'S'   ? PART_SIGNATURE
           : letter == 'T' ? PART_LOOP_TEST
           : letter == 'C' ? PART_CHOICE
           : letter == 'M' ? PART_MOVE
                           : PART_OTHER;
}

static void list_loop(Listing *listing, const char *text) {
    for (int moves = 0; *text; text += strcspn(text, "\n") + 1) {
        const CodePart part = part_of(*text++);
        const int spaces = (int)strspn(text, " ");
        CodeLine *line = listing_add(listing, spaces / CODE_INDENT, part, "%.*s",
                                     (int)strcspn(text, "\n") - spaces, text + spaces);
        line->statement = part == PART_MOVE ? moves++ : 0;
    }
}

static void translate_lines(Listing *listing, const Language *language) {
    for (CodeLine *line = listing->lines; line < listing->lines + listing->count; line++) {
        const char *words = translate(language, line->text);
        line->translated = strcmp(words, line->text) != 0;
        if (line->translated) {
            text_copy_safe(line->text, sizeof line->text, words);
        }
    }
}

void solver_list(Listing *listing, const Solver *solver, CodeLanguage language, int base,
                 const Language *prose) {
    const LoopCode *loop = solver_loop(solver, language);
    listing->count = listing->procedure = 0;
    if (loop) {
        list_loop(listing, loop->solver);
        translate_lines(listing, language == CODE_PSEUDO ? prose : NULL);
    } else {
        recursion_list(listing, solver->program, language, base);
    }
}
