/* Whose each thing at the top of a class's folder is, from the names that course systems give. */
#pragma once

#include "app/files/file_tree.h"

typedef enum { SYSTEM_NONE, SYSTEM_MOODLE, SYSTEM_BLACKBOARD, SYSTEM_CANVAS } CourseSystem;

/* A part of a name. */
typedef struct {
    const char *start;
    int length;
} NamePart;

typedef struct {
    const TreeEntry *entry;
    CourseSystem system;
    NamePart student;
    NamePart number;      /* by which the system tells namesakes apart; or empty */
    const char *own_name; /* the student's name for the file; empty for a system's receipt */
} HandIn;

/* Without litter, sorted by student. It points into the listing. */
typedef struct {
    HandIn *hand_ins;
    size_t count;
} Roster;

/* `folder` is the name of what was listed. False when memory runs out. */
bool roster_read(const FolderListing *listing, const char *folder, Roster *roster);

void roster_destroy(Roster *roster);

/* Where the hand-ins end of the student whose first is at `first`. */
size_t roster_next_student(const Roster *roster, size_t first);

/* The name of that student, with the system's number if another has the same name. */
LongPhrase roster_student_name(const Roster *roster, size_t first);
