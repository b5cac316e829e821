#include "render/layout/scene_cards.h"

#include "render/identity.h"
#include "render/view.h"

enum { GAP = 18, PADDING_ACROSS = 26, PADDING_DOWN = 18 };

/* The growth view shrinks on a card narrower than the first, and grows on one wider than the
 * second. Between them it gains columns. */
enum { NARROW_GROWTH = 630, WIDE_GROWTH = 760, GROWTH_HEIGHT = 540 };
static const double SMALLEST_ZOOM = 1e-3; /* keeps it above 0 where there is no room */
static const double LARGEST_ZOOM = 1.3;

/* Its share of the room, by the number of panels. */
static const double GROWTH_SHARE[MAX_PANELS + 1] = {1, 0.54, 0.5, 0.45};

/* The text's share: with one card, and with more than one. */
static const double TEXT_SHARE = 0.4, CROWDED_TEXT_SHARE = 0.34;

static Rect take_share(Rect (*cut)(Rect *, double), Rect *area, double share) {
    const double length = cut == cut_left || cut == cut_right ? area->w : area->h;
    const Rect part = cut(area, share < 1 ? share * (length - GAP) : length);
    cut(area, GAP);
    return part;
}

/* A listing is wide and low, so it goes under the text. */
static bool is_code_alone(const Scene *scene) {
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        if (scene->shown[view] != (view == VIEW_CODE)) {
            return false;
        }
    }
    return scene->hidden[HIDE_TOWERS];
}

static Rect take_text(const Ui *ui, Rect *area, int other_cards) {
    const double share = other_cards > 1 ? CROWDED_TEXT_SHARE : TEXT_SHARE;
    if (other_cards == 0 || (area->w > area->h && !is_code_alone(ui->scene))) {
        return take_share(cut_left, area, other_cards > 0 ? share : 1);
    }
    const double enough = view_text_height(ui, area->w) / max_of(1, area->h - GAP);
    return take_share(cut_top, area, min_of(share, enough));
}

SceneCards scene_cards_arrange(const Ui *ui, Rect area) {
    const Scene *scene = ui->scene;
    const int panels =
        scene_shows_panels(scene) ? scene->solver_count + (scene->list[0] != '\0') : 0;
    const double growth_share = GROWTH_SHARE[panels];
    SceneCards cards = {0};
    /* Until its first line comes, the other cards have the text's room. */
    if (scene_lines_count(&scene->text) > scene->lines_to_come) {
        cards.text = take_text(ui, &area, panels + scene->shown[VIEW_GROWTH]);
    }
    if (scene->shown[VIEW_GROWTH]) {
        cards.growth = take_share(area.w > area.h ? cut_right : cut_bottom, &area, growth_share);
    }
    if (panels > 0) {
        cards.panels = area;
    }
    return cards;
}

void scene_cards_draw(Ui *ui, const SceneCards *cards) {
    if (cards->text.w > 0 && cards->text.h > 0) {
        widget_gliding_card(ui, cards->text, identity_of(THING_TEXT_CARD, 0, 0));
        view_text(ui, cards->text);
    }
    const Rect card = cards->growth;
    if (card.w > 0 && card.h > 0) {
        const double scale = ui->picture->scale;
        const double usual = max_of(1, card.w / WIDE_GROWTH) * ui_text_zoom(ui);
        const double wanted = max_of(min_of(usual, LARGEST_ZOOM * ui_text_zoom(ui)),
                                     ui_least_text(ui) / VIEW_NOTE_TEXT);
        const double most = min_of(card.w / NARROW_GROWTH, card.h / GROWTH_HEIGHT);
        const double zoom = max_of(SMALLEST_ZOOM, min_of(wanted, most));
        widget_gliding_card(ui, card, identity_of(THING_GROWTH_CARD, 0, 0));
        view_growth(ui, rect_inset(ui_zoom(ui, card, zoom), PADDING_ACROSS, PADDING_DOWN));
        ui->picture->scale = scale;
    }
}
