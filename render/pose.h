/* Where a panel's disks are at this moment: which rest, and which are in the air. */
#pragma once

#include "render/controls.h"
#include "render/rig.h"
#include "render/subject.h"

typedef struct {
    Position resting;
    int flying; /* the lowest disk in the air, or 0 */
    int load;   /* how many disks that is */
    Point place;
    Move marked;     /* the move whose way is drawn; its pegs are equal if there is none */
    Attempt refused; /* the fault to point at, if any */
} Pose;

/* `pointer` is in the rig's units, and `hand` is NULL unless it is in this panel. Its `dropped_at`
 * is in those units too. */
Pose pose_of(const Rig *rig, const Subject *subject, const Hand *hand, Point pointer);
