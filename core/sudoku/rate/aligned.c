/*
 * Aligned exclusion. Two or three cells cannot take digits that would empty a small cell that sees
 * them all, a witness. A candidate that is in no combination left is false. The scale asks for two
 * witnesses or more, and for a third cell that is small and sees one of the others.
 */
#include "sudoku/rate/rater.h"

typedef struct alignment {
    const position *at;
    int size;
    int cells[3];
    int witness_count;
    digitset witnesses[20];
} alignment;

/* The digits that the last cell may take, given those of the one or two before it. */
static digitset last_choices(const alignment *a, digitset first, digitset second)
{
    int last = a->cells[a->size - 1];
    digitset choices = a->at->digits[last];
    choices &= cell_sees(last, a->cells[0]) ? ~first : ALL_NINE;
    choices &= cell_sees(last, a->cells[1]) ? ~second : ALL_NINE;
    for (int i = 0; i < a->witness_count; i++) {
        digitset left = a->witnesses[i] & ~(first | second);
        if (left == 0)
            return 0;
        choices &= is_single(left) ? ~left : ALL_NINE;
    }
    return choices;
}

/* Strikes from `doubtful` each digit that is in some allowed combination. */
static void try_combinations(const alignment *a, digitset doubtful[3])
{
    /* A pair has no second cell before the last, which a digit that no cell has stands for. */
    digitset seconds = a->size == 3 ? a->at->digits[a->cells[1]] : ALL_NINE + 1;
    bool are_peers = cell_sees(a->cells[0], a->cells[1]);
    digitset *last = &doubtful[a->size - 1];
    EACH_BIT(x, a->at->digits[a->cells[0]])
    EACH_BIT(y, are_peers ? seconds & ~(1U << x) : seconds)
    {
        digitset first = 1U << x, second = 1U << y;
        if (((doubtful[0] & first) | (doubtful[1] & second) | *last) == 0)
            continue;
        digitset choices = last_choices(a, first, second);
        if (choices == 0)
            continue;
        doubtful[0] &= ~first;
        doubtful[1] &= ~second;
        *last &= ~choices;
    }
}

static bool exclude(alignment *a, cellset witnesses, move *found)
{
    if (witnesses == 0 || cells_single(witnesses))
        return false;
    a->witness_count = 0;
    EACH_CELL(cell, witnesses)
    a->witnesses[a->witness_count++] = a->at->digits[cell];
    digitset doubtful[3] = {0};
    for (int i = 0; i < a->size; i++)
        doubtful[i] = a->at->digits[a->cells[i]];
    try_combinations(a, doubtful);
    for (int i = 0; i < a->size; i++)
        EACH_DIGIT(digit, doubtful[i])
    found->victims[digit] |= cell_bit[a->cells[i]];
    return (doubtful[0] | doubtful[1] | doubtful[2]) != 0;
}

static bool exclude_with_third(alignment *a, cellset small, cellset witnesses, move *found)
{
    if (witnesses == 0 || cells_single(witnesses))
        return false;
    cellset pair = cell_bit[a->cells[0]] | cell_bit[a->cells[1]];
    EACH_CELL(third, small & cells_seeing_any(pair) & ~pair)
    {
        a->cells[2] = third;
        if (exclude(a, witnesses & cell_peers[third], found))
            return true;
    }
    return false;
}

bool aligned_find(rater *r, const rung *on, move *found)
{
    alignment a = {.at = &r->at, .size = on->size};
    cellset small = position_cells_with(a.at, 2) | position_cells_with(a.at, on->size);
    EACH_CELL(second, a.at->open)
    EACH_CELL(first, a.at->open & (cell_bit[second] - 1))
    {
        cellset witnesses = small & cell_peers[first] & cell_peers[second];
        a.cells[0] = first;
        a.cells[1] = second;
        if (a.size == 2 ? exclude(&a, witnesses, found)
                        : exclude_with_third(&a, small, witnesses, found))
            return true;
    }
    return false;
}
