/* A chain in words: a supposition, a sentence for each strong link, and what follows. */
#include "sudoku/logic/links/chain.h"
#include "sudoku/logic/words.h"

#include "en/chains.def"

/* How far the sentences have read into the step's houses and sets. */
typedef struct reader {
    const luoshu_step *step;
    int houses, sets;
} reader;

static bool is_set_next(const reader *read)
{
    return read->houses < read->step->house_count &&
           strcmp(read->step->houses[read->houses].role, "link") != 0;
}

static void write_strong(reader *read, const luoshu_link *link, luoshu_language language,
                         luoshu_buffer *out)
{
    cellset cells = node_cells(&link->to);
    argument digit = arg_int(link->to.digit);
    if (link->from.digit == link->to.digit) {
        int house = house_number(read->step->houses[read->houses++].house);
        SAY(out, language, MSG_CHAIN_THEN_HOUSE, ARG_CELLS_OR(cells), digit, ARG_HOUSE(house));
        return;
    }
    cellset set = is_set_next(read) ? step_cells(read->step, als_role(read->sets)) : 0;
    bool in_one_cell = cells_single(cells | node_cells(&link->from));
    /* A link within one cell may be followed by a set, and must not take that for its own. */
    if (!in_one_cell || set == cells) {
        read->houses++;
        read->sets++;
    }
    if (in_one_cell)
        SAY(out, language, MSG_CHAIN_THEN_CELL, ARG_CELLS(cells), digit);
    else
        SAY(out, language, MSG_CHAIN_THEN_SET, ARG_CELLS_OR(cells), digit, ARG_CELLS(set),
            ARG_DIGITS(step_digits(read->step, als_role(read->sets - 1)) &
                       ~digit_bit(link->from.digit)));
}

static void write_links(const luoshu_step *step, luoshu_language language, luoshu_buffer *out)
{
    reader read = {.step = step};
    const luoshu_link *first = step->links;
    SAY(out, language, first->strong ? MSG_CHAIN_SUPPOSE_NOT : MSG_CHAIN_SUPPOSE,
        ARG_CELLS(node_cells(&first->from)), arg_int(first->from.digit));
    for (int i = 0; i < step->link_count; i++) {
        const luoshu_link *link = &step->links[i];
        if (link->strong)
            write_strong(&read, link, language, out);
        else
            SAY(out, language, MSG_CHAIN_SO_NOT, ARG_CELLS(node_cells(&link->to)),
                arg_int(link->to.digit));
    }
    SAY(out, language, MSG_CHAIN_STOP);
}

static void write_ends(const luoshu_node *head, const luoshu_node *tail, luoshu_language language,
                       luoshu_buffer *out)
{
    if (head->digit != tail->digit)
        SAY(out, language, MSG_CHAIN_TWO_DIGITS, ARG_CELLS_OR(node_cells(head)),
            arg_int(head->digit), ARG_CELLS_OR(node_cells(tail)), arg_int(tail->digit));
    else if (node_cells(head) == node_cells(tail))
        SAY(out, language, MSG_CHAIN_ABSURD_NOT, ARG_CELLS_OR(node_cells(head)),
            arg_int(head->digit));
    else
        SAY(out, language, MSG_CHAIN_ONE_DIGIT, ARG_CELLS_OR(node_cells(head) | node_cells(tail)),
            arg_int(head->digit));
}

void chain_explain(const luoshu_step *step, luoshu_language language, luoshu_buffer *out)
{
    const luoshu_link *first = step->links, *last = &step->links[step->link_count - 1];
    write_links(step, language, out);
    words_add_gap(out, language);
    if (last->strong)
        write_ends(&first->from, &last->to, language, out);
    else if (!first->strong)
        SAY(out, language, MSG_CHAIN_ABSURD);
    else
        SAY(out, language, step->pattern_count > 0 ? MSG_CHAIN_LOOP_OF_SETS : MSG_CHAIN_LOOP);
}

void chain_outline(const luoshu_step *step, luoshu_language language, luoshu_buffer *out)
{
    cellset cells = step_cells(step, NULL);
    digitset digits = 0;
    for (int i = 0; i < step->link_count; i++) {
        cells |= node_cells(&step->links[i].from) | node_cells(&step->links[i].to);
        digits |= digit_bit(step->links[i].to.digit);
    }
    SAY(out, language, MSG_CHAIN_OUTLINE, ARG_DIGITS(digits), ARG_CELLS(cells));
}
