/* What stands in place of a scene that did not open, or has nothing to show. */
#include "render/chrome/chrome.h"
#include "render/widgets/widgets.h"

enum { TEXT_WIDTH = 1100, PADDING = 40, GAP = 22, TITLE_HEIGHT = 52 };
enum { TITLE_TEXT = 38, BODY_TEXT = 26 };

typedef struct {
    const char *title, *cause, *advice;
    Color cause_color;
} Explanation;

static void explain(Ui *ui, Rect area, Explanation words) {
    const Style cause_style = style_plain(BODY_TEXT, words.cause_color, ALIGN_CENTRE);
    const Style advice_style = style_plain(BODY_TEXT, ui->theme->quiet, ALIGN_CENTRE);
    const double width = clamp(area.w - 2 * PADDING, 1, TEXT_WIDTH);
    const double cause_height = paragraph_height(ui, cause_style, width, words.cause);
    const double advice_height = paragraph_height(ui, advice_style, width, words.advice);
    widget_card(ui, area, CARD_RADIUS);
    Rect text = rect_around(rect_middle(area), width,
                            min_of(area.h, TITLE_HEIGHT + cause_height + advice_height + 2 * GAP));
    label_draw(ui, cut_top(&text, TITLE_HEIGHT),
               style_bold(TITLE_TEXT, ui->theme->text, ALIGN_CENTRE), words.title);
    paragraph_draw(ui, cut_bottom(&text, advice_height), advice_style, words.advice);
    paragraph_draw(ui, text, cause_style, words.cause);
}

static void explain_failure(Ui *ui, Rect area) {
    const Phrase title = ui_say(ui, "Scene %d cannot be shown", ui->controls->lesson.current + 1);
    const LongPhrase cause = message_in(ui->scene->language, *ui->controls->problem);
    explain(ui, area,
            (Explanation){
                title.text, cause.text,
                ui_text(ui, "The lesson still has this scene. Put the file back and press 0 to "
                            "try again, or press Right to go on."),
                ui->theme->bad});
}

static void explain_emptiness(Ui *ui, Rect area) {
    explain(
        ui, area,
        (Explanation){ui_text(ui, "Nothing to show"),
                      ui_text(ui, "The towers are hidden, and the scene has no view and no text."),
                      ui_text(ui, "Press Ctrl+Shift+T to add text, Ctrl+1 to show the towers, or C "
                                  "to show the code."),
                      ui->theme->text});
}

bool problem_exists(const Ui *ui) {
    return ui->controls->problem || scene_is_empty(ui->scene);
}

void problem_draw(Ui *ui, Rect area) {
    if (!ui->controls->for_audience) {
        (ui->controls->problem ? explain_failure : explain_emptiness)(ui, area);
    }
}
