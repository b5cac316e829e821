#include "core/amount.h"
#include "render/chrome/lane.h"
#include "render/widgets/label.h"

enum { BRACKET_HEIGHT = 7, BRACKET_TEXT = 17, NARROWEST_CALL = 10 };

static void draw_bracket(Ui *ui, Rect part, Color color, double line) {
    const double inset = lesser(2, part.w / 4);
    const Rect arch = rect_inset(cut_bottom(&part, BRACKET_HEIGHT), inset, 0);
    picture_box(ui->picture, (Rect){arch.x, arch.y, arch.w, line}, 0, color);
    picture_box(ui->picture, (Rect){arch.x, arch.y, lesser(line, arch.w), arch.h}, 0, color);
    picture_box(
        ui->picture,
        (Rect){rect_right(arch) - lesser(line, arch.w), arch.y, lesser(line, arch.w), arch.h}, 0,
        color);
}

static void draw_part(Ui *ui, const Call *call, const Part *part, bool running, Rect area) {
    const Color color = running ? ui->theme->accent : ui->theme->quiet;
    const Style style = (running ? style_bold : style_plain)(BRACKET_TEXT, color, ALIGN_CENTRE);
    const Phrase worth = amount_count(part->recurses ? call->inner : 1, 7);
    const Phrase named = part->recurses ? phrase("T(%d) = %s", call->disks - 1, worth.text) : worth;
    draw_bracket(ui, area, color, running ? 2.5 : 1.5);
    cut_bottom(&area, BRACKET_HEIGHT);
    const char *text = label_fitting(ui, style, area.w - 8, named.text, worth.text);
    label_draw(ui, area, style, label_fitting(ui, style, area.w, text, ""));
}

static Rect stretch_of(const Lane *lane, Rect strip, Count after, Count last) {
    const double left = lane_x_leaving(lane, after);
    return rect_overlap(
        strip, (Rect){left, strip.y, greater(0, lane_x_after(lane, last) - left), strip.h});
}

static void draw_too_small(Ui *ui, Rect strip, double x) {
    const bool at_right = x < rect_middle(strip).x;
    draw_bracket(ui, (Rect){x - NARROWEST_CALL / 2.0, strip.y, NARROWEST_CALL, strip.h},
                 ui->theme->accent, 2);
    const Rect note = at_right ? cut_right(&strip, rect_right(strip) - x - 14)
                               : cut_left(&strip, x - strip.x - 14);
    label_draw(ui, note,
               style_plain(BRACKET_TEXT, ui->theme->quiet, at_right ? ALIGN_LEFT : ALIGN_RIGHT),
               ui->controls->bare ? "this call is too short to see here"
                                  : "zoom in with the wheel to see this call");
}

void lane_draw_brackets(Ui *ui, const Lane *lane, Rect strip) {
    const Call *call = subject_call(lane->subject);
    const Recipe *recipe = lane->subject->now.panel->solver->recipe;
    if (!call) {
        return;
    }
    const Rect whole = stretch_of(lane, strip, call->before, call->last);
    if (whole.w < 2) {
        const double x = lane_x_after(lane, call->last);
        if (x >= strip.x && x <= rect_right(strip)) {
            draw_too_small(ui, strip, x);
        }
        return;
    }
    for (int i = 0; i < recipe->part_count; i++) {
        const Count after = call_part_start(call, recipe, i);
        const Count last = call_part_start(call, recipe, i + 1);
        const Rect area = stretch_of(lane, strip, after, last);
        if (last > after && area.w > 0) {
            draw_part(ui, call, &recipe->parts[i], i == call->part, area);
        }
    }
}

void lane_draw_recurrence(Ui *ui, const Subject *subject, Rect area) {
    const Call *call = subject_call(subject);
    if (!call) {
        return;
    }
    const Recipe *recipe = subject->now.panel->solver->recipe;
    int calls = 0;
    for (int i = 0; i < recipe->part_count; i++) {
        calls += recipe->parts[i].recurses;
    }
    const int moves = recipe->part_count - calls;
    const Style style = style_tabular(style_plain(20, ui->theme->accent, ALIGN_LEFT));
    const Phrase inner = amount_count(call->inner, 7);
    const Phrase full =
        phrase("T(%d) = %dT(%d) + %d = %d×%s + %d = %s", call->disks, calls, call->disks - 1, moves,
               calls, inner.text, moves, amount_count(call->last - call->before, 7).text);
    const Phrase brief = phrase("T(%d) = %d × %s + %d", call->disks, calls, inner.text, moves);
    label_draw(ui, area, style, label_fitting(ui, style, area.w * 1.2, full.text, brief.text));
}
