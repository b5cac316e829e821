#include "render/rig.h"

static const double QUARTER_TURN = 1.5707963267948966;
static const double THICKEST = 0.22; /* of the pitch */
static const double SPARE_PEG = 2.2; /* in disks */
static const double THINNEST_NUMBERED = 17;

Rig rig_fit(Rect area, int disks, int load) {
    const double width = lesser(area.w, area.h * 4.6);
    Rig rig = {.disks = disks, .pitch = width / PEG_COUNT};
    const double base_height = clamp(width * 0.014, 0, area.h * 0.05);
    const double height = area.h - base_height;
    rig.clearance = lesser(20, height * 0.07);
    const double room = height - 1.5 * rig.clearance;
    rig.thickness = lesser(room / (disks + load + 0.5), rig.pitch * THICKEST);
    rig.thin = rig.thickness < THINNEST_NUMBERED;
    rig.widest = rig.pitch * (rig.thin ? 0.76 : 0.92);
    rig.peg_width = clamp(rig.thickness * 0.28, rig.pitch * 0.018, rig.pitch * 0.045);
    rig.narrowest =
        rig.widest * (disks == 1 ? 0.7 : clamp(1.6 / disks, rig.thin ? 0.12 : 0.2, 0.5));
    rig.narrowest = greater(rig.narrowest, lesser(1.45 * rig.thickness, 0.36 * rig.widest));

    const double carried = load * rig.thickness;
    const double peg_height = lesser(room - carried, (disks + SPARE_PEG) * rig.thickness);
    const double spare = room - carried - peg_height;
    rig.base = (Rect){rect_middle(area).x - width / 2,
                      rect_bottom(area) - base_height - spare * 0.4, width, base_height};
    rig.peg_top = rig.base.y - peg_height;
    return rig;
}

double rig_tallest(double width, int disks, int load) {
    return (disks + load + SPARE_PEG) * THICKEST * width / PEG_COUNT + 50;
}

double rig_peg_x(const Rig *rig, Peg peg) {
    return rig->base.x + rig->pitch * ((int)peg + 0.5);
}

Point rig_slot(const Rig *rig, Peg peg, int below) {
    return (Point){rig_peg_x(rig, peg), rig->base.y - (below + 0.5) * rig->thickness};
}

Point rig_above(const Rig *rig, Peg peg) {
    return (Point){rig_peg_x(rig, peg), rig->peg_top - rig->clearance - rig->thickness / 2};
}

Rect rig_disk(const Rig *rig, int disk, Point place) {
    const double share = rig->disks > 1 ? (disk - 1.0) / (rig->disks - 1) : 0;
    const double gap = lesser(3, rig->thickness * 0.08);
    return rect_around(place, blend(rig->narrowest, rig->widest, share), rig->thickness - gap);
}

Rect rig_pile(const Rig *rig, int disk, int count, Point place) {
    Rect pile = rig_disk(rig, disk, place);
    pile.y -= (count - 1) * rig->thickness;
    pile.h += (count - 1) * rig->thickness;
    return pile;
}

double eased(double progress) {
    return progress * progress * (3 - 2 * progress);
}

/* The place `distance` along a way that rises from `foot`, turns towards `side` and runs level. */
static Point climb(Point foot, double top, double radius, double side, double distance) {
    const double rise = foot.y - top - radius;
    if (distance <= rise) {
        return (Point){foot.x, foot.y - distance};
    }
    const double angle = radius > 0 ? lesser((distance - rise) / radius, QUARTER_TURN) : 0;
    const double level = distance - rise - angle * radius;
    return (Point){foot.x + side * (radius * (1 - cos(angle)) + level),
                   top + radius * (1 - sin(angle))};
}

Point rig_route(const Rig *rig, Point start, Point end, double share) {
    const double top = lesser(rig_above(rig, PEG_LEFT).y, start.y);
    const double half = fabs(end.x - start.x) / 2;
    const double side = end.x > start.x ? 1 : -1;
    const double first_radius = lesser(lesser(rig->clearance, half), start.y - top);
    const double last_radius = lesser(lesser(rig->clearance, half), end.y - top);
    const double first = start.y - top + half - first_radius * (2 - QUARTER_TURN);
    const double last = end.y - top + half - last_radius * (2 - QUARTER_TURN);
    const double distance = share * (first + last);
    return distance <= first ? climb(start, top, first_radius, side, distance)
                             : climb(end, top, last_radius, -side, first + last - distance);
}
