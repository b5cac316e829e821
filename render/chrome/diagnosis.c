/* The strip under a move list's panels: its first wrong move beside the right one, and the hint. */
#include "core/base/amount.h"
#include "render/chrome/chrome.h"
#include "render/widgets/widgets.h"

enum { ABOVE = 14, PADDING_ACROSS = 28, PADDING_DOWN = 12, GAP = 16, BETWEEN_ROWS = 6 };
enum { ROW = 44, TEXT = 26 };

/* Of the panels' height. With less room than it wants, the whole strip shrinks. */
static const double LARGEST_SHARE = 0.17;

/* The first move that is illegal or off the best path. */
typedef struct {
    Count number; /* 0 if there is none */
    bool illegal;
    Move made;
    Move best; /* disk 0 if none is known, or needed */
} Departure;

static Departure departure_of(const Review *review, const Solution *list) {
    Departure departure = {.number = review->stray_move ? review->stray_move : review->error_move,
                           .illegal = !review->stray_move};
    if (departure.number) {
        departure.made =
            departure.illegal ? review->refused.move : solution_move(list, departure.number);
    }
    if (departure.number && list->rules->advance) {
        departure.best = solution_best_move(list, departure.number - 1);
    }
    return departure;
}

/* In words if they leave half of the row for the rest of the sentence, and else as an arrow. */
static Phrase move_text(const Ui *ui, Move move, Rect row) {
    const Phrase words = ui_words(ui, move_in_words(move, &ui->scene->pegs));
    const Style style = style_bold(row.h * TEXT / ROW, 0, ALIGN_CENTRE);
    return move.disk > 0 && label_width(ui, style, words.text) <= row.w / 2
               ? words
               : move_as_arrow(move.from, move.to, &ui->scene->pegs);
}

static void draw_departure(Ui *ui, const Departure *departure, Rect row) {
    if (departure->best.disk) {
        const Rect half = cut_right(&row, max_of(0, row.w - GAP) / 2);
        cut_right(&row, GAP);
        widget_pill(
            ui, half, TONE_GOOD, ICON_TICK,
            ui_say(ui, "The right move: %s", move_text(ui, departure->best, half).text).text);
    }
    /* Translators: its number, and the move. One that strays leaves the shortest way. */
    const Phrase made =
        ui_say(ui, departure->illegal ? N_("Move %p is illegal: %s") : N_("Move %p strays: %s"),
               INNER(amount_exact(departure->number)), move_text(ui, departure->made, row).text);
    widget_pill(ui, row, departure->illegal ? TONE_BAD : TONE_WARNING, ICON_CROSS, made.text);
}

void diagnosis_draw(Ui *ui, const PanelState *first, Rect *panels) {
    if (!first->now.panel->listed || ui->scene->by_hand || !first->shows.verdict ||
        ui->scene->hidden[HIDE_SENTENCE] || !scene_shows_panels(ui->scene)) {
        return;
    }
    const Review *review = &first->panels->review;
    const Departure departure = departure_of(review, &first->now.panel->given);
    const int rows = (departure.number > 0) + !message_is_empty(&review->hint.text);
    if (rows == 0) {
        return;
    }
    const double wanted = rows * ROW + (rows - 1) * BETWEEN_ROWS + 2 * PADDING_DOWN;
    const double zoom = min_of(1, panels->h * LARGEST_SHARE / wanted);
    const Rect card = cut_bottom(panels, wanted * zoom);
    cut_bottom(panels, ABOVE);
    widget_card(ui, card, CARD_RADIUS);
    Rect inside = rect_inset(card, PADDING_ACROSS * zoom, PADDING_DOWN * zoom);
    if (departure.number) {
        draw_departure(ui, &departure, cut_top(&inside, ROW * zoom));
    }
    if (!message_is_empty(&review->hint.text)) {
        paragraph_draw(ui, cut_bottom(&inside, ROW * zoom),
                       style_plain(TEXT * zoom, ui->theme->text, ALIGN_CENTRE),
                       ui_say(ui, "Hint: %p", INNER(review->hint.text)).text);
    }
}
