#include "render/chrome/chrome.h"
#include "render/chrome/thumbnail.h"
#include "render/widgets/group.h"

enum { NARROWEST = 380, WIDEST = 520, BUTTONS_ACROSS = 4 };
enum { PADDING = 14, TITLE_HEIGHT = 44, TITLE_INSET = 8, TITLE_TEXT = 24, GAP = 8 };
enum { ROW = 68, ROW_INSET = 4, NUMBER_COLUMN = 40, ROW_TEXT = 18 };
enum { THUMBNAIL_WIDTH = 100, MARK_SIZE = 14, MARK_INSET = 4 };
enum { ADVICE_INSET = 12, ADVICE_TEXT = 20 };
enum { BAR_WIDTH = 5, BAR_GAP = 4, SHORTEST_BAR = 20 };

/* A scene that steps has its mark only under the pointer, so that those that play stand out. */
static void draw_play_mark(Ui *ui, int index, bool plays, bool row_is_hovered, Rect area) {
    const Rect well = rect_inset(area, MARK_INSET, MARK_INSET);
    const Point middle = {area.x + area.w / 2, area.y + area.h / 2};
    ui_target(ui, (Target){.kind = TARGET_SCENE_PLAYS, .index = index, .area = area});
    /* Translators: "Next" is the key or button that goes on in a lesson. */
    ui_resting_tip(ui, area,
                   plays ? ui_say(ui, "Next plays this scene through. Click to make it step.")
                         : ui_say(ui, "Next makes one step. Click to make it play."));
    if (plays) {
        picture_box(ui->picture, well, WELL_RADIUS, ui->theme->accent);
        icon_draw(ui, ICON_PLAY, middle, MARK_SIZE, ui->theme->on_accent);
    } else if (row_is_hovered) {
        picture_frame(ui->picture, well, WELL_RADIUS, BORDER_WIDTH, ui->theme->disabled);
        icon_draw(ui, ICON_PLAY, middle, MARK_SIZE, ui->theme->disabled);
    }
}

static void draw_summary(Ui *ui, Rect area, Color ink, const char *summary) {
    const Style style = style_for_words(style_plain(ROW_TEXT, ink, ALIGN_LEFT), summary);
    paragraph_draw(ui, area, style, paragraph_shortened(ui, style, area, summary).text);
}

static void draw_scene(Ui *ui, const LessonLook *lesson, int index, Rect row) {
    const Tone tone = index == lesson->current ? TONE_ACCENT : TONE_PLAIN;
    const bool hovered = ui_hovers(ui, row);
    if (tone == TONE_ACCENT || hovered) {
        picture_box(ui->picture, row, WELL_RADIUS, tone_well(ui->theme, tone));
    }
    const SceneLook *scene = &lesson->rows[index - lesson->first_row];
    Rect column = cut_left(&row, NUMBER_COLUMN);
    ui_resting_tip(ui, row, scene->summary);
    draw_play_mark(ui, index, scene->plays, hovered, cut_bottom(&column, ROW / 2.0));
    ui_target(ui, (Target){.kind = TARGET_SCENE, .index = index, .area = row});
    ui_target(ui, (Target){.kind = TARGET_SCENE, .index = index, .area = column});
    label_draw(ui, column,
               style_bold(ROW_TEXT, tone == TONE_ACCENT ? ui->theme->accent : ui->theme->quiet,
                          ALIGN_CENTRE),
               phrase("%d", index + 1).text);
    thumbnail_draw(ui, &scene->thumbnail,
                   rect_inset(cut_left(&row, THUMBNAIL_WIDTH), 0, ROW_INSET));
    cut_left(&row, GAP);
    cut_right(&row, ROW_INSET);
    draw_summary(ui, rect_inset(row, 0, ROW_INSET), tone_ink(ui->theme, tone), scene->summary.text);
}

static void draw_scenes(Ui *ui, const LessonLook *lesson, Rect area) {
    if (lesson->count == 0) {
        paragraph_draw(ui, rect_inset(area, ADVICE_INSET, 0),
                       style_plain(ADVICE_TEXT, ui->theme->quiet, ALIGN_CENTRE),
                       ui_text(ui, "Set up a scene, then add it. Or drop a lesson file on the "
                                   "window, or take the tour."));
        return;
    }
    const int rows = (int)clamp(area.h / ROW, 1, LESSON_ROWS / 2.0);
    const int centred = lesson->focus - rows / 2;
    const int first = (int)clamp(centred, 0, lesson->count - rows);
    if (lesson->count > rows) {
        const Rect bar = cut_right(&area, BAR_WIDTH);
        const double length = max_of(SHORTEST_BAR, bar.h * rows / lesson->count);
        picture_box(
            ui->picture,
            (Rect){bar.x, bar.y + (bar.h - length) * first / (lesson->count - rows), bar.w, length},
            BAR_WIDTH / 2.0, ui->theme->peg);
        cut_right(&area, BAR_GAP);
    }
    for (int index = first; index < lesson->count && index < first + rows; index++) {
        draw_scene(ui, lesson, index, cut_top(&area, ROW));
    }
}

/* From the bottom up. */
static const ActionId BUTTONS[][BUTTONS_ACROSS] = {
    {ACTION_SAVE_LESSON, ACTION_OPEN, ACTION_TOUR, ACTION_CLOSE_LESSON},
    {ACTION_UNDO, ACTION_REDO, ACTION_RESUME, ACTION_SCENE_PLAYS},
    {ACTION_SCENE_UP, ACTION_SCENE_DOWN, ACTION_DELETE_SCENE},
    {ACTION_ADD_SCENE, ACTION_UPDATE_SCENE, ACTION_WORDS, ACTION_END_SCENE}};

static Group button_row(const Ui *ui, int row) {
    Group group = {0};
    for (int i = 0; i < BUTTONS_ACROSS && BUTTONS[row][i]; i++) {
        Button button = action_button(ui, BUTTONS[row][i]);
        button.primary = BUTTONS[row][i] == ACTION_ADD_SCENE;
        group_add(&group, ui, BUTTONS[row][i], button);
    }
    return group;
}

double drawer_width(const Ui *ui) {
    double width = NARROWEST;
    for (int row = 0; row < LENGTH_OF(BUTTONS); row++) {
        const Group group = button_row(ui, row);
        width = max_of(width, group_width(&group) + 2 * PADDING);
    }
    return min_of(width, WIDEST);
}

void drawer_draw(Ui *ui, Rect area) {
    const LessonLook *lesson = &ui->controls->lesson;
    widget_card(ui, area, CARD_RADIUS);
    area = rect_inset(area, PADDING, PADDING);
    Rect title = rect_inset(cut_top(&area, TITLE_HEIGHT), TITLE_INSET, 0);
    label_cut(ui, &title, style_plain(ROW_TEXT, ui->theme->warning, ALIGN_RIGHT),
              lesson->unsaved ? ui_text(ui, "not saved") : "", GAP);
    label_draw(ui, title, style_bold(TITLE_TEXT, ui->theme->text, ALIGN_LEFT), lesson->name.text);
    for (int row = 0; row < LENGTH_OF(BUTTONS); row++) {
        const Group group = button_row(ui, row);
        group_draw(ui, &group, cut_bottom(&area, CONTROL_HEIGHT));
        cut_bottom(&area, GAP);
    }
    draw_scenes(ui, lesson, area);
}
