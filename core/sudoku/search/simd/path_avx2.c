/* The 9×9 solvers in the 256-bit vectors of AVX2. */
#include "sudoku/search/simd/paths.h"

#ifdef __x86_64__
#define WIDTH 16
#define EACH_EIGHT(F) F(0), F(8)
#define TARGET __attribute__((target("avx2")))
#include "sudoku/search/simd/boxes_settle.h"
#include "sudoku/search/simd/lanes_choose.h"
#include "sudoku/search/simd/lanes_move.h"
#include "sudoku/search/simd/lanes_sweep.h"

static bool is_available(void)
{
    return __builtin_cpu_supports("avx2");
}

TARGET int boxes_settle_avx2(const box_board *parent, int cell, int16_t digit, box_board *board)
{
    return settle(parent, cell, digit, board);
}

const simd_path simd_avx2 = {"AVX2", is_available, boxes_settle_avx2, sweep, choose, turn,
                             unpack, pack};
#endif
