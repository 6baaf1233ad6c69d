#include "support/proof/proof.h"
#include "support/proof/sets.h"

void proof_place(proof_position *at, int cell, int digit)
{
    cell_set peers = seen_by(cell);
    at->values[cell] = (uint8_t)digit;
    at->candidates[cell] = 0;
    EACH (peer, peers)
        at->candidates[peer] &= ~(1U << (digit - 1));
}

void proof_apply(proof_position *at, const luoshu_step *step)
{
    for (int i = 0; i < step->elimination_count; i++)
        at->candidates[step->eliminations[i].cell] &= ~(1U << (step->eliminations[i].digit - 1));
    for (int i = 0; i < step->placement_count; i++)
        proof_place(at, step->placements[i].cell, step->placements[i].digit);
}

proof_position proof_position_of(const luoshu_board *board)
{
    proof_position at = {0};
    for (int cell = 0; cell < 81; cell++) {
        at.given[cell] = board->givens.cells[cell] != 0;
        at.candidates[cell] =
            (board->has_marks ? board->marks[cell] : 0777) & ~board->eliminated[cell];
    }
    for (int cell = 0; cell < 81; cell++) {
        int digit = at.given[cell] ? board->givens.cells[cell] : board->entries.cells[cell];
        if (digit != 0)
            proof_place(&at, cell, digit);
    }
    return at;
}

luoshu_board proof_board_of(const proof_position *at)
{
    luoshu_board board = {.givens.size = 9, .entries.size = 9, .has_marks = true};
    for (int cell = 0; cell < 81; cell++) {
        (at->given[cell] ? &board.givens : &board.entries)->cells[cell] = at->values[cell];
        board.marks[cell] = at->candidates[cell];
    }
    return board;
}
