/* The batch solver in the 512-bit vectors of AVX-512. */
#include "sudoku/search/lanes/lanes.h"

#ifdef __x86_64__
#define WIDTH 32
#define EACH_EIGHT(F) F(0), F(8), F(16), F(24)
#define TARGET __attribute__((target("avx512bw")))
#include "sudoku/search/lanes/choose.h"
#include "sudoku/search/lanes/move.h"
#include "sudoku/search/lanes/sweep.h"

static bool is_available(void)
{
    return __builtin_cpu_supports("avx512bw");
}

const lane_path lanes_avx512 = {"AVX-512", is_available, sweep, choose, turn, unpack, pack};
#endif
