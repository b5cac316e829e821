/* That a recording runs, for how long, and how loud its sound is. */
#include "render/chrome/chrome.h"
#include "render/widgets/widgets.h"

enum { NARROWEST = 250, BESIDE_STATE = 140, HEIGHT = 34, MARGIN = 4, PADDING = 12, GAP = 10 };
enum { TEXT = 18, DOT = 14, METER = 8 };

static const double TOO_LOUD = 0.98;

static void draw_meter(Ui *ui, Rect area, double level) {
    Rect bar = rect_around(rect_middle(area), area.w, METER);
    picture_box(ui->picture, bar, METER / 2.0, ui->theme->border);
    picture_box(ui->picture, cut_left(&bar, bar.w * level), METER / 2.0,
                level > TOO_LOUD ? ui->theme->bad : ui->theme->good);
}

static const char *state_in_words(RecordingState state) {
    return state == RECORDING_RUNS     ? IN_CONTEXT("a recording", "No sound")
           : state == RECORDING_PAUSED ? IN_CONTEXT("a recording", "Paused")
                                       : IN_CONTEXT("a recording", "Finishing");
}

void recording_sign_draw(Ui *ui, Rect screen) {
    const RecordingLook *look = &ui->controls->recording;
    const int seconds = look->seconds;
    const bool runs = look->state == RECORDING_RUNS;
    const char *state = ui_text(ui, state_in_words(look->state));
    const Style state_style = style_plain(TEXT, ui->theme->quiet, ALIGN_RIGHT);
    screen = rect_inset(screen, MARGIN, MARGIN);
    Rect strip = cut_bottom(&screen, HEIGHT);
    const Rect card =
        cut_right(&strip, max_of(NARROWEST, BESIDE_STATE + label_width(ui, state_style, state)));
    widget_floating_card(ui, card);
    Rect inside = rect_inset(card, PADDING, 0);
    picture_box(ui->picture, rect_around(rect_middle(cut_left(&inside, DOT)), DOT, DOT), DOT / 2.0,
                runs ? ui->theme->bad : ui->theme->disabled);
    cut_left(&inside, GAP);
    label_cut(ui, &inside, style_tabular(style_plain(TEXT, ui->theme->text, ALIGN_LEFT)),
              phrase("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60).text, GAP);
    if (look->listens) {
        draw_meter(ui, inside, look->level);
    } else {
        label_draw(ui, inside, state_style, state);
    }
}
