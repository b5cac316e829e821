#include "render/widgets/field.h"

#include "render/widgets/field_rows.h"
#include "render/widgets/widgets.h"

enum { TEXT_SIZE = 21, LINE_HEIGHT = 28, PADDING = 12, CARET_WIDTH = 2, SELECTION_RADIUS = 3 };
enum { PADDING_DOWN = 6, THUMB_WIDTH = 4, THUMB_MARGIN = 4, BREAK_WIDTH = 6 };

static const double FOCUSED_BORDER = 2;
static const double QUIET_BORDER = 1.4;
static const double SELECTION_OPACITY = 0.25;
static const double ROUNDING = 1e-9;

/* These work in units as well as in pixels, since a target's track gives the scale. */

static double scale_of(Target target) {
    return target.track.h / LINE_HEIGHT;
}

int field_rows_shown(Target target) {
    const double room = target.area.h - 2 * PADDING_DOWN * scale_of(target);
    return (int)max_of(1, floor(room / target.track.h + ROUNDING));
}

static Rect inside_of(Target target, FieldLook look) {
    const double height = target.track.h * (look.has_lines ? field_rows_shown(target) : 1);
    return rect_around(rect_middle(target.area),
                       max_of(0, target.area.w - 2 * PADDING * scale_of(target)), height);
}

static FieldRows rows_of(Fonts *fonts, Target target, FieldLook look) {
    return (FieldRows){fonts, look.text,
                       look.has_lines ? inside_of(target, look).w / target.track.w : INFINITY};
}

static double x_of(Target target, const FieldRow *row, int stop) {
    return target.track.x + row->x[stop] * target.track.w;
}

/* Scrolling */

static int first_stop_shown(const FieldRow *row, FieldLook look, double room) {
    if (!look.focused) {
        return 0;
    }
    int first = field_row_stop(row, look.scroll);
    if (!look.still) {
        const int caret = field_row_stop(row, look.caret);
        first = caret < first ? caret : first;
        while (first < caret && row->x[caret] - row->x[first] > room) {
            first++;
        }
    }
    /* No room is left empty while text is hidden. */
    while (first > 0 && row->x[row->last] - row->x[first - 1] <= room) {
        first--;
    }
    return first;
}

static int last_stop_shown(const FieldRow *row, int first, double room) {
    int last = first;
    while (last < row->last && row->x[last + 1] - row->x[first] <= room) {
        last++;
    }
    return last;
}

static int first_row_shown(FieldRows rows, FieldLook look, int count, int room) {
    double first = field_row_number(rows, look.scroll);
    if (look.focused && !look.still) {
        const int caret = field_row_number(rows, look.caret);
        first = clamp(first, caret - room + 1, caret);
    }
    return (int)max_of(0, min_of(first, count - room));
}

/* Drawing */

/* `shown` is the part of the row that is in sight. */
static void draw_marks(Ui *ui, Target target, FieldLook look, const FieldRow *row, Rect shown) {
    const size_t first = look.caret < look.anchor ? look.caret : look.anchor;
    const size_t end = look.caret < look.anchor ? look.anchor : look.caret;
    const bool takes_break = first < row->next && end >= row->next;
    const double left = x_of(target, row, field_row_stop(row, first));
    const double right = x_of(target, row, field_row_stop(row, end));
    Rect seen = rect_overlap((Rect){left, shown.y, right - left, shown.h}, shown);
    if (takes_break) {
        seen = (Rect){left, shown.y, right - left + BREAK_WIDTH, shown.h};
    }
    if (seen.w > 0) {
        picture_box(ui->picture, seen, SELECTION_RADIUS,
                    color_faded(ui->theme->accent, SELECTION_OPACITY));
    }
    const double from = x_of(target, row, field_row_stop(row, look.composed.first));
    const double to = x_of(target, row, field_row_stop(row, look.composed.end));
    const Rect line =
        rect_overlap((Rect){from, rect_bottom(shown) - CARET_WIDTH, to - from, CARET_WIDTH}, shown);
    if (line.w > 0) {
        picture_box(ui->picture, line, 0, ui->theme->text);
    }
    const double caret = look.caret == first ? left : right;
    const bool in_row = look.caret >= row->offset[0] && (row->next == 0 || look.caret < row->next);
    if (in_row && fabs(caret - rect_middle(shown).x) <= shown.w / 2 + ROUNDING) {
        picture_box(ui->picture, (Rect){caret, shown.y, CARET_WIDTH, shown.h}, 0,
                    ui->theme->accent);
    }
}

static Style text_style(const Ui *ui) {
    return style_plain(TEXT_SIZE, ui->theme->text, ALIGN_LEFT);
}

/* From the stop `first`, as far as fits `line`. */
static void draw_row(Ui *ui, Target target, FieldLook look, const FieldRow *row, int first,
                     Rect line) {
    const int last = last_stop_shown(row, first, line.w / target.track.w);
    line.w = (row->x[last] - row->x[first]) * target.track.w;
    if (look.focused) {
        draw_marks(ui, target, look, row, line);
    }
    /* A word that is wrapped in its middle has one more letter after the row's last stop. */
    const size_t end =
        row->next > 0 && look.text[row->next - 1] != '\n' && look.text[row->next - 1] != ' '
            ? row->next
            : row->offset[last];
    char text[CAPTION_SIZE];
    text_format(text, sizeof text, "%.*s", (int)(end - row->offset[first]),
                look.text + row->offset[first]);
    /* Cut off from what follows, the last letter loses its kerning; that must not shrink it all. */
    line.w = inside_of(target, look).w + PADDING;
    label_draw(ui, line, text_style(ui), text);
}

static void draw_one_line(Ui *ui, Target *target, FieldLook look) {
    const Rect inside = inside_of(*target, look);
    FieldRow row;
    field_row_from(&row, rows_of(ui->fonts, *target, look), 0);
    const int first = first_stop_shown(&row, look, inside.w / target->track.w);
    target->track.x -= row.x[first] * target->track.w;
    draw_row(ui, *target, look, &row, first, inside);
}

static void draw_lines(Ui *ui, Target *target, FieldLook look) {
    const FieldRows rows = rows_of(ui->fonts, *target, look);
    const int count = field_row_number(rows, SIZE_MAX) + 1;
    const int room = field_rows_shown(*target);
    const int first = first_row_shown(rows, look, count, room);
    Rect inside = inside_of(*target, look);
    if (count > room) {
        const Rect thumb = {rect_right(target->area) - THUMB_MARGIN - THUMB_WIDTH,
                            inside.y + inside.h * first / count, THUMB_WIDTH,
                            inside.h * room / count};
        picture_box(ui->picture, thumb, THUMB_WIDTH / 2.0, ui->theme->quiet);
    }
    target->track.y -= first * LINE_HEIGHT;
    FieldRow row;
    field_row_at(&row, rows, first);
    for (int i = 0; i < room && first + i < count; i++) {
        draw_row(ui, *target, look, &row, 0, cut_top(&inside, LINE_HEIGHT));
        field_row_from(&row, rows, row.next);
    }
}

/* Text is drawn at a rounded size. */
static double em_width(const Ui *ui) {
    FieldRow row;
    field_row_from(&row, (FieldRows){ui->fonts, "M", INFINITY}, 0);
    return max_of(ROUNDING, label_width(ui, text_style(ui), "M") / row.x[row.last]);
}

void field_draw(Ui *ui, Rect area, FieldLook look, int index) {
    const Theme *theme = ui->theme;
    picture_box(ui->picture, area, WELL_RADIUS, theme->card);
    picture_frame(ui->picture, area, WELL_RADIUS, look.focused ? FOCUSED_BORDER : QUIET_BORDER,
                  look.focused ? theme->accent : theme->border);
    Target target = {.kind = TARGET_FIELD,
                     .index = index,
                     .area = area,
                     .track = {.w = em_width(ui), .h = LINE_HEIGHT}};
    const Rect inside = inside_of(target, look);
    target.track.x = inside.x;
    target.track.y = inside.y;
    (look.has_lines ? draw_lines : draw_one_line)(ui, &target, look);
    ui_target(ui, target);
}

/* Finding places */

bool field_is_beyond(Target target, FieldLook look, Point point) {
    return look.has_lines ? point.y < target.area.y || point.y >= rect_bottom(target.area)
                          : point.x < target.area.x || point.x >= rect_right(target.area);
}

static void measure_row_at(FieldRow *row, Fonts *fonts, Target target, FieldLook look, double y) {
    field_row_at(row, rows_of(fonts, target, look),
                 (int)floor((y - target.track.y) / target.track.h));
}

static double in_ems(Target target, double x) {
    return (x - target.track.x) / target.track.w;
}

/* Within the box only the places in sight count, so that a click scrolls nothing. */
static Point kept_in_sight(Target target, FieldLook look, Point point) {
    const Rect inside = inside_of(target, look);
    const double half = target.track.h / 2;
    return field_is_beyond(target, look, point)
               ? point
               : (Point){max_of(point.x, inside.x),
                         clamp(point.y, inside.y + half, rect_bottom(inside) - half)};
}

static size_t offset_near(Fonts *fonts, Target target, FieldLook look, Point point, double right) {
    FieldRow row;
    measure_row_at(&row, fonts, target, look, point.y);
    return row.offset[field_row_nearest(&row, in_ems(target, point.x), right)];
}

size_t field_offset_in_row(Fonts *fonts, Target target, FieldLook look, Point point) {
    return offset_near(fonts, target, look, point, INFINITY);
}

size_t field_offset_at(Fonts *fonts, Target target, FieldLook look, Point point) {
    const double right = field_is_beyond(target, look, point)
                             ? INFINITY
                             : in_ems(target, rect_right(inside_of(target, look))) + ROUNDING;
    return offset_near(fonts, target, look, kept_in_sight(target, look, point), right);
}

size_t field_character_at(Fonts *fonts, Target target, FieldLook look, Point point) {
    FieldRow row;
    measure_row_at(&row, fonts, target, look, kept_in_sight(target, look, point).y);
    int stop = 0;
    while (stop + 1 < row.last && point.x >= x_of(target, &row, stop + 1)) {
        stop++;
    }
    return row.offset[stop];
}

Point field_caret_place(Fonts *fonts, Target target, FieldLook look) {
    const FieldRows rows = rows_of(fonts, target, look);
    const int number = field_row_number(rows, look.caret);
    FieldRow row;
    field_row_at(&row, rows, number);
    return (Point){x_of(target, &row, field_row_stop(&row, look.caret)),
                   target.track.y + target.track.h * number + target.track.h / 2};
}

size_t field_scroll(Fonts *fonts, Target target, FieldLook look, int rows) {
    const Rect inside = inside_of(target, look);
    return field_offset_in_row(
        fonts, target, look,
        (Point){inside.x, inside.y + target.track.h * rows + target.track.h / 2});
}
