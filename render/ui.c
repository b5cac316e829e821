#include "render/ui.h"

Rect ui_zoom(Ui *ui, Rect area, double factor) {
    ui->picture->scale *= factor;
    return rect_scale(area, 1 / factor);
}

Point ui_from_pixels(const Ui *ui, Point pixels) {
    return (Point){pixels.x / ui->picture->scale, pixels.y / ui->picture->scale};
}

Point ui_pointer(const Ui *ui) {
    return ui_from_pixels(ui, ui->controls->pointer);
}

bool ui_hovers(const Ui *ui, Rect area) {
    return ui->pointer_reaches && ui->controls->has_pointer && !ui->controls->dragging &&
           rect_contains(area, ui_pointer(ui));
}

void ui_target(Ui *ui, Target target) {
    if (ui->targets->count == MAX_TARGETS) {
        ui->picture->overflowed = true;
        return;
    }
    target.area = rect_scale(target.area, ui->picture->scale);
    target.track = rect_scale(target.track, ui->picture->scale);
    target.layer = (Layer)ui->picture->layer;
    ui->targets->all[ui->targets->count++] = target;
}

void ui_tip(Ui *ui, Rect anchor, Phrase text) {
    ui->tip = (Tip){.text = text, .anchor = rect_scale(anchor, ui->picture->scale)};
}

void ui_resting_tip(Ui *ui, Rect area, Phrase text) {
    if (ui->controls->tips_due && ui_hovers(ui, area)) {
        ui_tip(ui, area, text);
    }
}
