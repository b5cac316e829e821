#include "render/rig_paint.h"

#include "render/widgets/label.h"

void rig_paint_pegs(Ui *ui, const Rig *rig) {
    const double height = rect_middle(rig->base).y - rig->peg_top;
    for (Peg peg = 0; peg < PEG_COUNT; peg++) {
        const Rect pole = {rig_peg_x(rig, peg) - rig->peg_width / 2, rig->peg_top, rig->peg_width,
                           height + rig->base.h / 2};
        picture_gliding_box(ui->picture, pole, rig->peg_width / 2, ui->theme->peg);
    }
    picture_box(ui->picture, rig->base, rig->base.h / 2, ui->theme->base);
}

double rig_disk_radius(const Rig *rig) {
    return rig->thickness * 0.34;
}

void rig_paint_disk(Ui *ui, const Rig *rig, int disk, Point place, DiskLook look) {
    const Rect area = rig_disk(rig, disk, place);
    const Color color = color_faded(disk_color(look.number), look.opacity);
    (look.moving ? picture_gliding_box : picture_box)(ui->picture, area, rig_disk_radius(rig),
                                                      color);
    if (!rig->thin && look.opacity > 0.6) {
        Style style = style_bold(clamp(area.h * 0.55, 15, 44), ui->theme->on_disk, ALIGN_CENTRE);
        style.gliding = look.moving;
        label_draw(ui, area, style, phrase("%d", look.number).text);
    }
}
