/* The 9×9 solvers in 128-bit vectors, which every x86-64 and 64-bit ARM has. */
#define WIDTH 8
#define EACH_EIGHT(F) F(0)
#define TARGET
#include "sudoku/search/simd/boxes_settle.h"
#include "sudoku/search/simd/lanes_choose.h"
#include "sudoku/search/simd/lanes_move.h"
#include "sudoku/search/simd/lanes_sweep.h"

static bool is_available(void)
{
    return true;
}

int boxes_settle_portable(const box_board *parent, int cell, int16_t digit, box_board *board)
{
    return settle(parent, cell, digit, board);
}

const simd_path simd_portable = {
    "portable", is_available, boxes_settle_portable, sweep, choose, turn, unpack, pack};
