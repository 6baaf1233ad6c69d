/*
 * Wings of four to seven cells. The body is n - 1 cells of one house with n digits among them, and
 * the tip is a cell with two of those digits, x and z, that sees every x of the body. Then z is in
 * the tip or in the body. If the tip also sees every z, each digit of the wing is in it once.
 */
#include <stdlib.h>

#include "sudoku/rate/rater.h"

typedef struct wing_search {
    const position *at;
    const rung *on;
    cellset pairs; /* the cells with two candidates */
    move *best;
    int best_merit; /* 0 until there is a move */
} wing_search;

typedef struct wing_body {
    cellset cells;
    digitset digits;
    int count, widest; /* its cells, and the most candidates in one of them */
} wing_body;

/* The small wings rate highest when the body's widest cell has three candidates. */
static int rating_of(const wing_search *s, const wing_body *body)
{
    int cells = s->on->size;
    return s->on->rating + (cells > 5 ? 0 : cells - 3 - abs(body->widest - 3));
}

static void weigh_wing(wing_search *s, const wing_body *body, int tip, digitset certain)
{
    move wing = {.rating = rating_of(s, body), .technique = s->on->technique};
    cellset any = 0;
    EACH_DIGIT(digit, certain)
    {
        cellset places = s->at->cells[digit];
        wing.victims[digit] = places & cells_seeing_all(places & (body->cells | cell_bit[tip]));
        any |= wing.victims[digit];
    }
    if (any == 0)
        return;
    int merit = move_size(&wing) * 10 + body->widest;
    if (s->best_merit == 0 || wing.rating < s->best->rating ||
        (wing.rating == s->best->rating && merit > s->best_merit)) {
        *s->best = wing;
        s->best_merit = merit;
    }
}

static void find_tips(wing_search *s, const wing_body *body)
{
    const position *at = s->at;
    cellset tips = s->pairs & ~body->cells;
    EACH_DIGIT(stranger, ALL_NINE & ~body->digits)
    tips &= ~at->cells[stranger];
    EACH_CELL(tip, tips)
    {
        cellset unseen = body->cells & ~cell_peers[tip];
        digitset free = 0;
        EACH_DIGIT(digit, at->digits[tip])
        free |= (at->cells[digit] & unseen) != 0 ? digit_bit(digit) : 0;
        if (free != at->digits[tip])
            weigh_wing(s, body, tip, free != 0 ? free : body->digits);
    }
}

static void grow_body(wing_search *s, const wing_body *part, cellset choices)
{
    if (part->count == s->on->size - 1) {
        find_tips(s, part);
        return;
    }
    EACH_CELL(cell, choices)
    {
        choices &= ~cell_bit[cell];
        digitset digits = s->at->digits[cell];
        wing_body larger = {part->cells | cell_bit[cell], part->digits | digits, part->count + 1,
                            count9(digits) > part->widest ? count9(digits) : part->widest};
        int spare = count9(larger.digits) - s->on->size;
        if (spare == 0 || (spare < 0 && larger.count < s->on->size - 1))
            grow_body(s, &larger, choices);
    }
}

bool wings_find(rater *r, const rung *on, move *found)
{
    wing_search s = {&r->at, on, position_cells_with(&r->at, 2), found, 0};
    for (int house = 0; house < HOUSES; house++)
        if (count9(r->at.missing[house]) >= on->size)
            grow_body(&s, &(wing_body){0}, r->at.open & house_cells[house]);
    return s.best_merit > 0;
}
