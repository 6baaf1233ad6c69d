/* What a chain eliminates, and its record. */
#include "sudoku/logic/links/chain.h"

static void victims_add(victims *all, cellset cells, int digit)
{
    all->cells[digit] |= cells;
    all->digits |= cells != 0 ? digit_bit(digit) : 0;
}

void victims_add_common(victims *all, const position *at, const link_node *a, const link_node *b)
{
    if (a->cell != NO_CELL && a->cell == b->cell)
        EACH_DIGIT (digit, at->digits[a->cell] & ~digit_bit(a->digit) & ~digit_bit(b->digit))
            victims_add(all, a->cells, digit);
    if (a->digit == b->digit) {
        victims_add(all, a->victims & b->victims, a->digit);
        return;
    }
    if (a->cell != NO_CELL)
        victims_add(all, a->cells & b->victims, b->digit);
    if (b->cell != NO_CELL)
        victims_add(all, b->cells & a->victims, a->digit);
}

static void add_locked_digits(victims *all, const position *at, const strong_link *link)
{
    digitset linked = digit_bit(link->from->digit) | digit_bit(link->to->digit);
    EACH_DIGIT (digit, link->set->digits & ~linked) {
        cellset places = at->cells[digit];
        victims_add(all, cells_seeing_all(link->set->cells & places) & places, digit);
    }
}

victims chain_victims(const chain *found, const position *at, bool closed)
{
    victims all = {0};
    victims_add_common(&all, at, chain_tail(found), chain_head(found));
    for (int i = 0; closed && i < found->count; i++) {
        if (i > 0)
            victims_add_common(&all, at, found->links[i - 1].to, found->links[i].from);
        if (found->links[i].set != NULL)
            add_locked_digits(&all, at, &found->links[i]);
    }
    return all;
}

static void draft_between(hunt_state *hunt, const link_node *from, const link_node *to, bool strong)
{
    draft_link(hunt, node_of(from->cells, from->digit), node_of(to->cells, to->digit), strong);
}

void chain_draft_links(hunt_state *hunt, const chain *found)
{
    int sets = 0;
    for (int i = 0; i < found->count; i++) {
        const strong_link *link = &found->links[i];
        if (i > 0)
            draft_between(hunt, found->links[i - 1].to, link->from, false);
        draft_between(hunt, link->from, link->to, true);
        if (link->set != NULL)
            als_draft(hunt, link->set, sets++);
        else if (link->house != NO_HOUSE)
            draft_house(hunt, link->house, "link");
    }
}

static int size_of(const chain *found, bool closed)
{
    int extra_cells = 0;
    for (int i = 0; i < found->count; i++)
        extra_cells += found->links[i].set != NULL ? found->links[i].set->size - 1 : 0;
    return chain_size(2 * found->count - 1 + closed) +
           (extra_cells < chain_size(1) ? extra_cells : chain_size(1) - 1);
}

void chain_emit(hunt_state *hunt, const chain *found, bool closed, const char *variant)
{
    int size = size_of(found, closed), rating = hunt->technique->rating;
    if (!hunt_wants(hunt, size, rating))
        return;
    victims gone = chain_victims(found, hunt->at, closed);
    if (gone.digits == 0)
        return;
    draft_begin(hunt, variant);
    draft_cost(hunt, size, rating);
    chain_draft_links(hunt, found);
    if (closed)
        draft_between(hunt, chain_tail(found), chain_head(found), false);
    EACH_DIGIT (digit, gone.digits)
        draft_eliminate(hunt, gone.cells[digit], digit_bit(digit));
    draft_emit(hunt);
}
