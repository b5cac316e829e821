/* What an export is asked for, and why it may be refused. */
#pragma once

#include "app/lesson/lesson.h"
#include "core/scene/panels.h"

typedef struct {
    const char *path; /* its extension chooses the format */
    bool force;
    bool transparent;
    bool from_window;       /* a refusal then advises in the window's terms, and names no option */
    int width, height, fps; /* 0: the format's default */
    PdfLayout layout;
    const Lesson *lesson; /* if NULL, the scene from its playhead to its end, with these panels */
    LanguageChoice language; /* of the lesson's scenes */
    const Scene *scene;
    const Panels *panels;
} ExportRequest;

typedef enum {
    REFUSAL_FAILED,      /* no encoder, no such folder, no memory */
    REFUSAL_EXISTS,      /* it would replace a file, without `force` */
    REFUSAL_MEANINGLESS, /* no such format, no scene that opens, or a request past a limit */
} Refusal;
