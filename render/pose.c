#include "render/pose.h"

static void lift(Pose *pose, Peg peg, int disk, int load) {
    pose->flying = disk;
    pose->load = load;
    pose->resting.on[peg] &= ~disks_up_to(disk);
}

static Point next_slot(const Rig *rig, const Pose *pose, Peg peg) {
    return rig_slot(rig, peg, disks_in(pose->resting.on[peg]));
}

static void carry(Pose *pose, const Rig *rig, const Snapshot *now) {
    const Move move = now->move;
    lift(pose, move.from, move.disk, now->carries_block ? move.disk : 1);
    pose->place = rig_route(rig, next_slot(rig, pose, move.from), next_slot(rig, pose, move.to),
                            eased(now->progress));
    pose->marked = move;
}

/* A refused disk gets as far as the top of the peg that it was meant for. */
static void attempt(Pose *pose, const Rig *rig, const Snapshot *now) {
    const Move move = now->move;
    pose->refused = now->solution->refused;
    pose->marked = move;
    if (move.disk != 0 && move.disk == position_top(&pose->resting, move.from)) {
        lift(pose, move.from, move.disk, 1);
        pose->place = rig_route(rig, next_slot(rig, pose, move.from), rig_above(rig, move.to),
                                now->progress > 0 ? eased(now->progress) : 1);
    }
}

static Point glide(const Pose *pose, const Rig *rig, const Hand *hand) {
    const Point start = hand->dropped ? hand->dropped_at : rig_above(rig, hand->over);
    const Point end = next_slot(rig, pose, hand->peg);
    const double share = eased(hand->progress);
    if (fabs(start.x - end.x) < rig->pitch / 2) {
        return (Point){blend(start.x, end.x, lesser(1, 2 * share)), blend(start.y, end.y, share)};
    }
    return rig_route(rig, start, end, share);
}

static void hold(Pose *pose, const Rig *rig, const Hand *hand, Point pointer) {
    const int disk = position_top(&pose->resting, hand->peg);
    pose->refused = hand->refused;
    pose->marked = hand->hint;
    if (hand->kind == GRIP_NONE || disk == 0) {
        return;
    }
    lift(pose, hand->peg, disk, 1);
    pose->place = hand->kind == GRIP_LIFTED    ? rig_above(rig, hand->peg)
                  : hand->kind == GRIP_DRAGGED ? pointer
                                               : glide(pose, rig, hand);
}

Pose pose_of(const Rig *rig, const Subject *subject, const Hand *hand, Point pointer) {
    const Snapshot *now = &subject->now;
    Pose pose = {.resting = now->position};
    if (now->refused && !(hand && hand->kind != GRIP_NONE)) {
        attempt(&pose, rig, now);
    } else if (now->progress > 0 && !now->refused) {
        carry(&pose, rig, now);
    } else if (hand) {
        hold(&pose, rig, hand, pointer);
    }
    return pose;
}
