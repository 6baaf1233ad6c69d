/* The batch solver in the 256-bit vectors of AVX2. */
#include "sudoku/search/lanes/lanes.h"

#ifdef __x86_64__
#define WIDTH 16
#define EACH_EIGHT(F) F(0), F(8)
#define TARGET __attribute__((target("avx2")))
#include "sudoku/search/lanes/choose.h"
#include "sudoku/search/lanes/move.h"
#include "sudoku/search/lanes/sweep.h"

static bool is_available(void)
{
    return __builtin_cpu_supports("avx2");
}

const lane_path lanes_avx2 = {"AVX2", is_available, sweep, choose, turn, unpack, pack};
#endif
