/* Pegs and disks, as the towers and the graph's tooltip draw them. */
#pragma once

#include "render/rig.h"
#include "render/ui.h"

void rig_paint_pegs(Ui *ui, const Rig *rig);

typedef struct {
    int number; /* its colour and label */
    double opacity;
    bool moving;
} DiskLook;

/* `disk` gives its size. */
void rig_paint_disk(Ui *ui, const Rig *rig, int disk, Point place, DiskLook look);

double rig_disk_radius(const Rig *rig);
