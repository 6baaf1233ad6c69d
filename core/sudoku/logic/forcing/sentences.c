/*
 * A forcing proof in words. A chain is told link by link. A net is told as a player would pencil
 * it in: only the digits that it places, each with the cell or house that forces it.
 */
#include "sudoku/logic/forcing/record.h"
#include "sudoku/logic/words.h"

#include "en/forcing.def"

typedef struct teller {
    const luoshu_step *step;
    luoshu_language language;
    luoshu_buffer *out;
} teller;

static void tell_contradiction(const teller *t);

static void tell(const teller *t, const char *phrase, luoshu_candidate subject)
{
    SAY(t->out, t->language, phrase, ARG_CELL(subject.cell), arg_int(subject.digit));
}

static void tell_in_house(const teller *t, const char *phrase, luoshu_candidate subject, int house)
{
    luoshu_language language = t->language;
    SAY(t->out, language, phrase, ARG_CELL(subject.cell), arg_int(subject.digit), ARG_HOUSE(house));
}

static void tell_implication(const teller *t, const luoshu_implication *link)
{
    if (link->step != NULL) {
        tell(t, MSG_FORCING_NESTED_OPEN, link->candidate);
        tell_contradiction(&(teller){link->step, t->language, t->out});
        SAY(t->out, t->language, MSG_FORCING_NESTED_CLOSE);
    } else if (!link->holds) {
        tell(t, MSG_FORCING_CANNOT_BE, link->candidate);
    } else if (unit_kind_of(link->note) == UNIT_CELL) {
        tell(t, MSG_FORCING_LAST_DIGIT, link->candidate);
    } else {
        tell_in_house(t, MSG_FORCING_LAST_PLACE, link->candidate, unit_house(link->note));
    }
}

static bool is_worth_telling(const teller *t, const luoshu_implication *link)
{
    return link->holds || link->step != NULL || t->step->technique == &technique_forcing_chain;
}

/* Tells the implications from `first` up to `end`, each with a separator after it. */
static void tell_way(const teller *t, int first, int end)
{
    for (int i = first; i < end; i++)
        if (is_worth_telling(t, &t->step->implications[i])) {
            tell_implication(t, &t->step->implications[i]);
            SAY(t->out, t->language, MSG_FORCING_NEXT);
        }
}

/* All that follows from the assumption, down to the cell or house that is left empty. */
static void tell_contradiction(const teller *t)
{
    const luoshu_step *step = t->step;
    luoshu_candidate last = step->pattern[step->pattern_count - 1].candidate;
    houseset emptied = step_houses(step, "emptied");
    tell_way(t, 1, step->implication_count);
    if (emptied != 0)
        tell_in_house(t, MSG_FORCING_EMPTY_HOUSE, last, first_bit(emptied));
    else
        tell(t, MSG_FORCING_EMPTY_CELL, last);
}

static void tell_case(const teller *t, int first, int last)
{
    const luoshu_implication *links = t->step->implications;
    if (first == last) {
        tell(t, MSG_FORCING_OWN_CASE, links[first].candidate);
        return;
    }
    tell(t, MSG_FORCING_IF, links[first].candidate);
    tell_way(t, first + 1, last);
    tell_implication(t, &links[last]);
    SAY(t->out, t->language, MSG_FORCING_CASE_END);
}

static void tell_source(const teller *t)
{
    luoshu_language language = t->language;
    cellset cells = step_cells(t->step, "source");
    digitset digits = step_digits(t->step, "source");
    if (step_is(t->step, "cell"))
        SAY(t->out, language, MSG_FORCING_FROM_CELL, ARG_CELLS(cells), ARG_DIGITS_OR(digits));
    else
        SAY(t->out, language, MSG_FORCING_FROM_HOUSE, ARG_CELLS_OR(cells), ARG_DIGITS(digits),
            ARG_HOUSES(step_houses(t->step, "source")));
    words_add_gap(t->out, language);
}

void forcing_write_reason(const luoshu_step *step, luoshu_language language, luoshu_buffer *out)
{
    teller t = {step, language, out};
    const luoshu_implication *links = step->implications;
    if (step_is(step, "contradiction")) {
        tell(&t, links[0].holds ? MSG_FORCING_IF : MSG_FORCING_IF_NOT, links[0].candidate);
        tell_contradiction(&t);
        SAY(out, language, MSG_FORCING_IMPOSSIBLE);
        return;
    }
    tell_source(&t);
    for (int first = 0, last = 0; last < step->implication_count; last++)
        if (last + 1 == step->implication_count || links[last + 1].branch != links[last].branch) {
            tell_case(&t, first, last);
            words_add_gap(out, language);
            first = last + 1;
        }
    SAY(out, language, MSG_FORCING_EVERY_CASE);
}

void forcing_write_outline(const luoshu_step *step, luoshu_language language, luoshu_buffer *out)
{
    teller t = {step, language, out};
    if (step_is(step, "contradiction")) {
        SAY(out, language, MSG_FORCING_OUTLINE_TRY, ARG_CELLS(step_cells(step, "assumption")));
        return;
    }
    tell_source(&t);
    SAY(out, language, MSG_FORCING_OUTLINE_CASES);
}
