#include "app/files/roster.h"

#include <stdlib.h>
#include <string.h>

#include "app/files/file_role.h"

static const char DIGITS[] = "0123456789";

static NamePart part_between(const char *start, const char *end) {
    return (NamePart){start, (int)(end - start)};
}

/* What follows `form` at the start of `text`, or NULL. In a form, '#' is a run of digits and '*' a
 * run of anything but underscores. */
static const char *after_form(const char *text, const char *form) {
    for (; *form; form++) {
        const size_t length = *form == '#'   ? strspn(text, DIGITS)
                              : *form == '*' ? strcspn(text, "_")
                                             : *text == *form;
        if (length == 0) {
            return NULL;
        }
        text += length;
    }
    return text;
}

/* What follows the student's part of a name. Where a form starts with a number, that is theirs. */
static const struct {
    CourseSystem system;
    const char *form;
} FORMS[] = {
    {SYSTEM_MOODLE, "_#_assignsubmission_*"}, /* Ada King_12_assignsubmission_file_out.txt */
    {SYSTEM_BLACKBOARD, "_*_#-#-#-#-#-#"},    /* Lab 3_aking_attempt_2025-01-31-09-30-00_out.txt */
    {SYSTEM_CANVAS, "_#_#_"},                 /* kingada_12_345_out.txt */
    {SYSTEM_CANVAS, "_#_text"},               /* kingada_12_text.html */
    {SYSTEM_CANVAS, "_#_link"},
};

/* Canvas writes the name as one word, and may add that the work was late. */
static bool settle_canvas_name(NamePart *student) {
    const int word = (int)strcspn(student->start, "_");
    const Phrase rest = phrase("%.*s", student->length - word, student->start + word);
    student->length = word;
    return !rest.text[0] || text_same_word(rest.text, "_late");
}

static bool read_form(int index, HandIn *hand_in) {
    const char *name = hand_in->entry->name;
    const CourseSystem system = FORMS[index].system;
    for (const char *at = strchr(name + 1, '_'); at; at = strchr(at + 1, '_')) {
        const char *rest = after_form(at, FORMS[index].form);
        NamePart student = part_between(name, at);
        if (!rest || (system == SYSTEM_CANVAS && !settle_canvas_name(&student))) {
            continue;
        }
        const bool is_receipt = system == SYSTEM_BLACKBOARD && strcmp(rest, ".txt") == 0;
        hand_in->system = system;
        hand_in->student = student;
        hand_in->number = (NamePart){at + 1, (int)strspn(at + 1, DIGITS)};
        hand_in->own_name = is_receipt ? "" : *rest == '_' ? rest + 1 : rest;
        if (!is_receipt && (!rest[0] || (rest[0] == '.' && rest[-1] != '_'))) {
            hand_in->own_name = at + 1;
        }
        return true;
    }
    return false;
}

/* GitHub Classroom clones LAB-USER into LAB-submissions. */
static const char *without_assignment(const char *name, const char *folder) {
    const char *suffix = strstr(folder, "-submissions");
    const size_t length = suffix ? (size_t)(suffix - folder) + 1 : 0;
    return strncmp(name, folder, length) == 0 && name[length] ? name + length : name;
}

/* False for what is nobody's. */
static bool read_hand_in(const TreeEntry *entry, const char *folder, CourseSystem ruled_out,
                         HandIn *hand_in) {
    const char *name = entry->name;
    *hand_in = (HandIn){.entry = entry, .own_name = name, .number = {"", 0}};
    /* A person's name may start with a dot, but not as macOS's shadows of files do. */
    for (int i = 0; i < LENGTH_OF(FORMS) && strncmp(name, "._", 2) != 0; i++) {
        if (FORMS[i].system != ruled_out && read_form(i, hand_in)) {
            return true;
        }
    }
    if (entry->kind == ENTRY_FOLDER) {
        const char *student = without_assignment(name, folder);
        hand_in->student = part_between(student, strchr(student, '\0'));
        return !folder_is_litter(name);
    }
    const char *dot = strrchr(name, '.');
    hand_in->student = part_between(name, dot ? dot : strchr(name, '\0'));
    const FileRole role = role_of_file(name);
    return role != ROLE_LITTER && role != ROLE_ABOUT;
}

/* Blackboard puts the assignment before the user, and either may hold underscores. The assignment
 * is what all the names share. */
static void drop_blackboard_assignment(Roster *roster) {
    NamePart shared = {NULL, 0};
    for (size_t i = 0; i < roster->count; i++) {
        const NamePart name = roster->hand_ins[i].student;
        if (roster->hand_ins[i].system != SYSTEM_BLACKBOARD) {
            continue;
        }
        shared = shared.start ? shared : name;
        while (shared.length > 0 &&
               (shared.length >= name.length || shared.start[shared.length - 1] != '_' ||
                memcmp(shared.start, name.start, (size_t)shared.length) != 0)) {
            shared.length--;
        }
    }
    for (size_t i = 0; i < roster->count; i++) {
        if (roster->hand_ins[i].system == SYSTEM_BLACKBOARD) {
            roster->hand_ins[i].student.start += shared.length;
            roster->hand_ins[i].student.length -= shared.length;
        }
    }
}

static int compare_parts(NamePart a, NamePart b) {
    const int order = memcmp(a.start, b.start, (size_t)(a.length < b.length ? a.length : b.length));
    return order ? order : a.length - b.length;
}

static int compare_students(const HandIn *a, const HandIn *b) {
    const int order = compare_parts(a->student, b->student);
    return order ? order : compare_parts(a->number, b->number);
}

static int by_student(const void *first, const void *second) {
    const HandIn *a = first;
    const HandIn *b = second;
    const int order = compare_students(a, b);
    return order ? order : (a->entry > b->entry) - (a->entry < b->entry);
}

static void read_hand_ins(const FolderListing *listing, const char *folder, CourseSystem ruled_out,
                          Roster *roster) {
    roster->count = 0;
    for (size_t i = 0; i < listing->count; i++) {
        roster->count +=
            read_hand_in(&listing->entries[i], folder, ruled_out, &roster->hand_ins[roster->count]);
    }
}

/* Canvas gives each file a number of its own. Where all such names start alike, as lab_3_2025_ada
 * and lab_3_2025_bob do, a teacher chose them. */
static bool only_looks_like_canvas(const Roster *roster) {
    NamePart first = {"", 0};
    size_t alike = 0;
    for (const HandIn *each = roster->hand_ins; each < roster->hand_ins + roster->count; each++) {
        if (each->system == SYSTEM_CANVAS) {
            const NamePart start = part_between(each->entry->name, each->own_name);
            first = alike++ ? first : start;
            if (compare_parts(first, start) != 0) {
                return false;
            }
        }
    }
    return alike > 1;
}

bool roster_read(const FolderListing *listing, const char *folder, Roster *roster) {
    *roster = (Roster){.hand_ins = calloc(listing->count + 1, sizeof(HandIn))};
    if (!roster->hand_ins) {
        return false;
    }
    read_hand_ins(listing, folder, SYSTEM_NONE, roster);
    if (only_looks_like_canvas(roster)) {
        read_hand_ins(listing, folder, SYSTEM_CANVAS, roster);
    }
    drop_blackboard_assignment(roster);
    qsort(roster->hand_ins, roster->count, sizeof(HandIn), by_student);
    return true;
}

void roster_destroy(Roster *roster) {
    free(roster->hand_ins);
    *roster = (Roster){0};
}

size_t roster_next_student(const Roster *roster, size_t first) {
    size_t end = first + 1;
    while (end < roster->count &&
           compare_students(&roster->hand_ins[first], &roster->hand_ins[end]) == 0) {
        end++;
    }
    return end;
}

LongPhrase roster_student_name(const Roster *roster, size_t first) {
    const HandIn *all = roster->hand_ins;
    const NamePart name = all[first].student;
    const NamePart number = all[first].number;
    const size_t end = roster_next_student(roster, first);
    const bool has_namesake = (first > 0 && compare_parts(name, all[first - 1].student) == 0) ||
                              (end < roster->count && compare_parts(name, all[end].student) == 0);
    return has_namesake && number.length > 0
               ? long_phrase("%.*s (%.*s)", name.length, name.start, number.length, number.start)
               : long_phrase("%.*s", name.length, name.start);
}
