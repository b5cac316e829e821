/* The line under the towers: what is happening, in words. */
#include "core/base/amount.h"
#include "render/view.h"

enum { SENTENCE_DIGITS = 9 };

/* In heights of the line. */
static const double PILL_ENDS = 1.7; /* its padding and icon */

static const double OVERRUN = 1.15; /* this much too wide, it shrinks and keeps its words */

typedef struct {
    Phrase text;
    Phrase brief; /* if the text does not fit; may be empty */
    Tone tone;
    Icon icon;
} Sentence;

static Phrase capitalised(Phrase words) {
    if (words.text[0] >= 'a' && words.text[0] <= 'z') {
        words.text[0] = (char)(words.text[0] - 'a' + 'A');
    }
    return words;
}

static Sentence refusal(const Attempt *attempt, const PegNames *pegs) {
    const Phrase reason = untranslated(attempt_reason(attempt, pegs));
    if (attempt->move.from == attempt->move.to) {
        return (Sentence){.text = capitalised(reason), .tone = TONE_BAD, .icon = ICON_CROSS};
    }
    return (Sentence){phrase("%s: %s",
                             move_as_arrow(attempt->move.from, attempt->move.to, pegs).text,
                             reason.text),
                      capitalised(reason), TONE_BAD, ICON_CROSS};
}

static Sentence success(const Snapshot *now, bool judged) {
    const Solution *solution = now->solution;
    const Count minimum = rules_minimum(solution->rules, solution->disks, solution->goal);
    Sentence sentence = {
        phrase("Solved in %s", amount_of(now->current, "move", ALL_DIGITS).text),
        phrase("Solved in %s", amount_of(now->current, "move", SENTENCE_DIGITS).text), TONE_GOOD,
        ICON_TICK};
    if ((now->by_hand || now->panel->listed) && judged) {
        const Phrase remark =
            now->current == minimum
                ? phrase("the fewest possible")
                : phrase("%s would do", untranslated(amount_count(minimum, SENTENCE_DIGITS)).text);
        sentence.text = phrase("%s: %s", sentence.brief.text, remark.text);
    }
    return sentence;
}

static Sentence step(const Snapshot *now, const PegNames *pegs) {
    if (now->carries_block) {
        return (Sentence){
            .text = phrase(now->block.disks == 1 ? "%d disk from %s to %s, as one block"
                                                 : "%d disks from %s to %s, as one block",
                           now->block.disks, pegs->of[now->move.from], pegs->of[now->move.to]),
            .brief = phrase("Block %s", move_as_arrow(now->move.from, now->move.to, pegs).text)};
    }
    const Phrase words = untranslated(move_in_words(now->move, pegs));
    return (Sentence){.text = phrase("Move %s: %s", count_grouped(now->current).text, words.text),
                      .brief = capitalised(words)};
}

static Sentence entering(const Walker *walker, const Call *call, const PegNames *pegs) {
    const CallText name = call_text(walker, call, pegs);
    const Move journey = call_journey(walker, call);
    if (call_is_base_case(walker, call)) {
        return (Sentence){.text = phrase(call->disks == 0
                                             ? "Call %s: no disks, so this is the base case"
                                             : "Call %s: one disk, so this is the base case",
                                         name.text),
                          .brief = phrase("Base case: %s", name.text)};
    }
    return (Sentence){.text = phrase(call->disks == 1 ? "Call %s: take %d disk from %s to %s"
                                                      : "Call %s: take %d disks from %s to %s",
                                     name.text, call->disks, pegs->of[journey.from],
                                     pegs->of[journey.to]),
                      .brief = phrase("Call %s", name.text)};
}

static Sentence returning(const Walker *walker, const Trace *trace, const PegNames *pegs) {
    const Call *call = trace_event_call(trace);
    const CallText name = call_text(walker, call, pegs);
    const Phrase brief = phrase("%s returns", name.text);
    return (Sentence){.text = trace->depth == 0 ? brief
                                                : phrase("%s returns to %s", name.text,
                                                         call_text(walker, call - 1, pegs).text),
                      .brief = brief};
}

/* The peg to which a player has taken the whole tower, if that is not the goal; else MAX_PEGS. */
static Peg wrong_peg(const Snapshot *now) {
    const Peg peg = position_peg_of(&now->position, 1);
    const bool built = now->by_hand && peg != PEG_LEFT && now->progress == 0 &&
                       now->position.on[peg] == disks_up_to(now->solution->disks);
    return built && peg != now->solution->goal ? peg : MAX_PEGS;
}

/* No warning on the best way, which between adjacent pegs leads through the middle one. */
static Sentence short_of_the_goal(const Snapshot *now, const PegNames *pegs) {
    const char *reached = pegs->of[wrong_peg(now)];
    const char *goal = pegs->of[now->solution->goal];
    return (Sentence){.text = phrase("The tower is on %s, but the goal is %s", reached, goal),
                      .brief = phrase("On %s, not %s", reached, goal),
                      .tone = now->on_course ? TONE_ACCENT : TONE_WARNING};
}

/* Empty if the hand has nothing to say. */
static Sentence about_the_hand(const Hand *hand, const Snapshot *now, const PegNames *pegs) {
    if (hand->refused.fault != FAULT_NONE) {
        return refusal(&hand->refused, pegs);
    }
    if (hand->hint.disk) {
        return (Sentence){
            .text = phrase("Hint: %s", untranslated(move_in_words(hand->hint, pegs)).text),
            .tone = TONE_ACCENT};
    }
    if (hand->kind == GRIP_LIFTED || hand->kind == GRIP_DRAGGED) {
        return (Sentence){.text =
                              phrase("Disk %d from %s to…", position_top(&now->position, hand->peg),
                                     pegs->of[hand->peg])};
    }
    if (!now->finished && !now->refused && (!now->by_hand || now->current == 0)) {
        const char *keys = now->solution->rules->peg_count == MAX_PEGS ? "1, 2, 3, 4" : "1, 2, 3";
        return (Sentence){.text = phrase("Take the tower to %s: drag, click, or press %s",
                                         pegs->of[now->solution->goal], keys),
                          .brief = phrase("Drag a disk, or press %s", keys),
                          .tone = TONE_ACCENT};
    }
    return (Sentence){0};
}

static Sentence sentence_for(const Ui *ui, const PanelState *state) {
    const Snapshot *now = &state->now;
    const Scene *scene = ui->scene;
    const Hand *hand = &ui->controls->hand;
    if (scene->by_hand && hand->panel == state->index && now->progress == 0 && !scene->playing) {
        const Sentence sentence = about_the_hand(hand, now, &scene->pegs);
        if (sentence.text.text[0]) {
            return sentence;
        }
    }
    if (now->refused) {
        return refusal(&now->solution->refused, &scene->pegs);
    }
    if (now->finished) {
        return success(now, state->shows.verdict);
    }
    if (!scene->playing && wrong_peg(now) != MAX_PEGS) {
        return short_of_the_goal(now, &scene->pegs);
    }
    if (now->panel->listed && !now->by_hand && moment_floor(now->at) == state->track->moves) {
        return (Sentence){.text = phrase("The list ends here, unfinished"), .tone = TONE_WARNING};
    }
    if (!state->shows.workings && state->trace.kind == EVENT_CALL) {
        return (Sentence){.text = phrase("A call begins")};
    }
    if (!state->shows.workings && state->trace.kind == EVENT_RETURN) {
        return (Sentence){.text = phrase("A call returns")};
    }
    if (state->trace.kind == EVENT_CALL) {
        return entering(&state->track->walker, trace_event_call(&state->trace), &scene->pegs);
    }
    if (state->trace.kind == EVENT_RETURN) {
        return returning(&state->track->walker, &state->trace, &scene->pegs);
    }
    if ((now->current == 0 && !now->carries_block) || state->fast) {
        return (Sentence){.text = phrase(state->fast ? "Taking the tower from %s to %s"
                                                     : "Take the tower from %s to %s",
                                         scene->pegs.of[PEG_LEFT],
                                         scene->pegs.of[now->solution->goal])};
    }
    return step(now, &scene->pegs);
}

void view_sentence(Ui *ui, const PanelState *state, Rect area) {
    const Sentence sentence = sentence_for(ui, state);
    Style style = style_tabular(style_plain(area.h * SENTENCE_TEXT, ui->theme->text, ALIGN_CENTRE));
    const double room = sentence.tone == TONE_PLAIN ? area.w : area.w - PILL_ENDS * area.h;
    const double overrun = clamp(style.size / max_of(1, ui_least_text(ui)), 1, OVERRUN);
    const char *text =
        sentence.brief.text[0]
            ? label_fitting(ui, style, room * overrun, sentence.text.text, sentence.brief.text)
            : sentence.text.text;
    if (sentence.tone == TONE_PLAIN) {
        style.size *= min_of(1, room / max_of(1, label_width(ui, style, text)));
        style.size = max_of(style.size, min_of(area.h * SENTENCE_TEXT, VIEW_NOTE_TEXT));
        label_draw(ui, area, style, text);
    } else {
        widget_pill(ui, area, sentence.tone, sentence.icon, text);
    }
}
