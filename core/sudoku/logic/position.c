#include "sudoku/logic/position.h"

#include <string.h>

static void add_candidates(position *at, int cell)
{
    const uint8_t *houses = cell_house[cell];
    at->digits[cell] = at->missing[houses[0]] & at->missing[houses[1]] & at->missing[houses[2]];
    EACH_DIGIT (digit, at->digits[cell]) {
        at->cells[digit] |= cell_bit[cell];
        for (int kind = 0; kind < 3; kind++)
            at->places[houses[kind]][digit] |= 1U << cell_place[cell][kind];
    }
}

void position_start(position *at, const uint8_t givens[CELLS])
{
    memset(at, 0, sizeof *at);
    memcpy(at->values, givens, CELLS);
    for (int house = 0; house < HOUSES; house++)
        at->missing[house] = ALL_NINE;
    for (int cell = 0; cell < CELLS; cell++) {
        if (givens[cell] == 0)
            continue;
        at->givens |= cell_bit[cell];
        for (int kind = 0; kind < 3; kind++)
            at->missing[cell_house[cell][kind]] &= ~digit_bit(givens[cell]);
    }
    at->open = ALL_CELLS & ~at->givens;
    EACH_CELL (cell, at->open)
        add_candidates(at, cell);
}

void position_place(position *at, int cell, int digit)
{
    EACH_DIGIT (other, at->digits[cell])
        position_eliminate(at, cell, other);
    EACH_CELL (peer, at->cells[digit] & cell_peers[cell])
        position_eliminate(at, peer, digit);
    for (int kind = 0; kind < 3; kind++)
        at->missing[cell_house[cell][kind]] &= ~digit_bit(digit);
    at->values[cell] = (uint8_t)digit;
    at->open &= ~cell_bit[cell];
}

void position_apply(position *at, const luoshu_step *step)
{
    for (int i = 0; i < step->elimination_count; i++)
        position_eliminate(at, step->eliminations[i].cell, step->eliminations[i].digit);
    for (int i = 0; i < step->placement_count; i++)
        position_place(at, step->placements[i].cell, step->placements[i].digit);
}

cellset position_cells_with(const position *at, int count)
{
    cellset at_least[6] = {ALL_CELLS};
    for (int digit = 1; digit <= 9; digit++)
        for (int n = count + 1; n > 0; n--)
            at_least[n] |= at_least[n - 1] & at->cells[digit];
    return at_least[count] & ~at_least[count + 1];
}

digitset position_digits_in(const position *at, cellset cells)
{
    digitset digits = 0;
    EACH_CELL (cell, cells)
        digits |= at->digits[cell];
    return digits;
}
