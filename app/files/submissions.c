#include "app/files/submissions.h"

#include <stdlib.h>
#include <string.h>

#include "app/files/file_role.h"
#include "app/files/list_file.h"
#include "app/files/roster.h"
#include "app/os/os.h"

enum { MEBIBYTE_BITS = 20, PATH_BYTES = 4096 };

typedef struct {
    const Grading *grading;
    ClassSummary summary;
    Allowance allowance;
    bool stopped;
} Class;

typedef struct {
    Class *class;
    LongPhrase name;
    Allowance allowance;
    size_t files;
    size_t rows;
    Verdict worst;
    Phrase not_read; /* the name of one such file */
} Student;

static void give_row(Student *student, const char *path, const char *own_name, Review *review) {
    Class *class = student->class;
    const Submission row = {student->name.text, path, own_name, review};
    class->stopped = class->stopped || !class->grading->take(class->grading->context, &row);
    student->worst = review->verdict > student->worst ? review->verdict : student->worst;
    student->rows++;
    review_destroy(review);
}

static void refuse(Student *student, const char *path, const char *own_name, const Error *reason) {
    Review review = review_unreadable(reason);
    give_row(student, path, own_name, &review);
}

static void review_output(Student *student, const TreeEntry *entry, const char *own_name) {
    const ReviewOptions *options = student->class->grading->options;
    Review review;
    if (entry->archive) {
        Error error;
        size_t size = 0;
        char *bytes = entry_unpack(entry, &student->allowance, &size, &error);
        if (!bytes) {
            refuse(student, entry->path, own_name, &error);
            return;
        }
        list_bytes_review(bytes, size, options, &review);
        free(bytes);
    } else {
        list_file_review(entry->path, options, &review);
    }
    give_row(student, entry->path, own_name, &review);
}

static FileRole role_of(const TreeEntry *entry, const char *own_name) {
    if (entry->kind == ENTRY_FOLDER) {
        return folder_is_litter(own_name) ? ROLE_LITTER : ROLE_OUTPUT;
    }
    const FileRole role = own_name[0] ? role_of_file(own_name) : ROLE_LITTER;
    char head[PROGRAM_MARK_BYTES];
    return role == ROLE_OUTPUT && entry->kind == ENTRY_FILE && !entry->is_link &&
                   entry_peek(entry, head, sizeof head) && starts_a_program(head)
               ? ROLE_WORK
               : role;
}

/* Whether it is safe and possible to look inside. */
static bool can_open(const TreeEntry *entry, FileRole role, bool follow_link, Error *error) {
    if (entry->is_link && !follow_link) {
        return fail(error, "it is a link, which could lead to someone else's work");
    }
    if (entry->kind == ENTRY_SPECIAL) {
        return fail(error, "it is not an ordinary file");
    }
    return role != ROLE_PACKAGE || fail(error, "it is an archive but not a zip; unpack it first");
}

static bool has_too_many_files(const Student *student) {
    return student->files > student->class->grading->limits.student_files;
}

/* Links at the top of a class are the teacher's own; those below may be a student's. */
static void visit(Student *student, const TreeEntry *entry, const char *own_name, bool at_top) {
    student->files++;
    if (student->class->stopped || has_too_many_files(student)) {
        return;
    }
    const FileRole role = role_of(entry, own_name);
    if (role == ROLE_LITTER) {
        return;
    }
    if (role == ROLE_ABOUT || role == ROLE_WORK) {
        student->class->summary.not_read++;
        if (role == ROLE_WORK || !student->not_read.text[0]) {
            student->not_read = phrase_quoting(own_name);
        }
        return;
    }
    Error error;
    FolderListing listing = {0};
    const char *encoding = student->class->grading->options->encoding;
    if (!can_open(entry, role, at_top, &error) ||
        (entry_holds_others(entry) &&
         !entry_list(entry, encoding, &student->allowance, &listing, &error))) {
        refuse(student, entry->path, own_name, &error);
    } else if (entry->kind == ENTRY_FILE) {
        review_output(student, entry, own_name);
    } else {
        for (size_t i = 0; i < listing.count; i++) {
            visit(student, &listing.entries[i], listing.entries[i].name, false);
        }
    }
    listing_destroy(&listing);
}

/* No more than the class has left. */
static Allowance student_allowance(const Class *class) {
    Allowance allowance = {.bytes = class->grading->limits.student_bytes};
    fail(&allowance.refusal, "this student's files unpack to more than %s MiB",
         count_grouped(allowance.bytes >> MEBIBYTE_BITS).text);
    return allowance.bytes <= class->allowance.bytes ? allowance : class->allowance;
}

/* Whether the student's rows so far say all that there is to say. */
static bool is_accounted_for(const Student *student, Error *error) {
    if (has_too_many_files(student)) {
        return fail(error, "this student has more than %s files; the rest were not read",
                    count_grouped(student->class->grading->limits.student_files).text);
    }
    if (student->rows > 0) {
        return true;
    }
    return student->not_read.text[0]
               ? fail(error, "no output was handed in, only source or documents such as %s",
                      student->not_read.text)
               : fail(error, "nothing was handed in");
}

static void review_student(Class *class, const Roster *roster, size_t first, size_t end) {
    Student student = {.class = class,
                       .name = roster_student_name(roster, first),
                       .allowance = student_allowance(class)};
    const uint64_t allowed = student.allowance.bytes;
    const char *path = roster->hand_ins[first].entry->path;
    for (size_t i = first; i < end; i++) {
        visit(&student, roster->hand_ins[i].entry, roster->hand_ins[i].own_name, true);
    }
    Error error;
    if (!is_accounted_for(&student, &error)) {
        refuse(&student, path, "", &error);
    }
    class->allowance.bytes -= allowed - student.allowance.bytes;
    class->summary.students++;
    class->summary.with_verdict[student.worst]++;
}

/* The folder or zip that may be wrapped around the class, if that is all there is; else NULL. */
static const TreeEntry *wrapping_in(const Roster *roster) {
    const HandIn *only = roster->count == 1 ? roster->hand_ins : NULL;
    return only && !only->system && entry_holds_others(only->entry) && !only->entry->is_link
               ? only->entry
               : NULL;
}

/* Inside a wrapping, one name that no system gave is more likely a lone student's file. */
static bool is_a_class(const Roster *roster, bool wrapped) {
    return roster->count > 0 &&
           (!wrapped || roster->hand_ins->system || roster_next_student(roster, 0) < roster->count);
}

static void review_students(Class *class, const Roster *roster) {
    for (size_t first = 0, end = 0; first < roster->count; first = end) {
        end = roster_next_student(roster, first);
        review_student(class, roster, first, end);
    }
}

/* False, with no rows given, if it cannot be read or holds no class. */
static bool review_class(Class *class, const TreeEntry *folder, const char *name, Error *error) {
    FolderListing listing;
    Roster roster = {0};
    Allowance allowance = student_allowance(class);
    bool done =
        entry_list(folder, class->grading->options->encoding, &allowance, &listing, error) &&
        (roster_read(&listing, name, &roster) || fail(error, "out of memory"));
    const TreeEntry *inner = wrapping_in(&roster);
    if (done && !(inner && review_class(class, inner, inner->name, error))) {
        done = is_a_class(&roster, folder->level > 0) || fail(error, "it holds no submissions");
        if (done) {
            review_students(class, &roster);
        }
    }
    roster_destroy(&roster);
    listing_destroy(&listing);
    return done;
}

bool path_holds_submissions(const char *path) {
    const TreeEntry entry = entry_on_disk(path);
    return strcmp(path, "-") != 0 && entry_holds_others(&entry);
}

ClassSummary submissions_review(const char *path, const Grading *grading) {
    Class class = {.grading = grading, .allowance.bytes = grading->limits.class_bytes};
    fail(&class.allowance.refusal, "the class's files unpack to more than %s MiB",
         count_grouped(class.allowance.bytes >> MEBIBYTE_BITS).text);
    const TreeEntry root = entry_on_disk(path);
    char real[PATH_BYTES];
    const char *name = os_real_path(path, real, sizeof real) ? os_file_name(real) : root.name;
    Error error;
    if (!review_class(&class, &root, name, &error)) {
        refuse(&(Student){.class = &class}, path, "", &error);
    }
    return class.summary;
}
