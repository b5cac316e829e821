/* What a dialog shows, from top to bottom. Its texts are in the scene's language already. */
#pragma once

#include "core/base/message.h"
#include "render/widgets/field_look.h"

enum { DIALOG_CHOICE_ROWS = 3, DIALOG_FIELDS = 4, DIALOG_BUTTONS = 3 };
enum { MAX_CHOICES = 8, CHOICE_LABEL_SIZE = 128 };

typedef struct {
    char labels[MAX_CHOICES][CHOICE_LABEL_SIZE]; /* until an empty one */
    int chosen;
} ChoiceRow;

static inline int choice_count(const ChoiceRow *row) {
    int count = 0;
    while (count < MAX_CHOICES && row->labels[count][0]) {
        count++;
    }
    return count;
}

/* What the keys work on. */
typedef struct {
    enum { FOCUS_CHOICE_ROW, FOCUS_FIELD, FOCUS_BUTTON } kind;
    int index;
} DialogFocus;

typedef struct {
    const char *title;        /* NULL: there is no dialog */
    bool is_sheet;            /* it stands beside the scene, with its fields one under another */
    const ChoiceRow *choices; /* DIALOG_CHOICE_ROWS of them; an empty one is left out */
    int field_count;
    const char *field_labels[DIALOG_FIELDS]; /* all NULL, or none */
    const char *field_hints[DIALOG_FIELDS];  /* under them in a sheet, or NULL */
    FieldLook fields[DIALOG_FIELDS];
    const Message *message; /* or NULL */
    bool message_is_error;
    const char *buttons[DIALOG_BUTTONS]; /* until NULL */
    DialogFocus focus;
} DialogLook;
