/* The batch solver in the 512-bit vectors of AVX-512. One puzzle cannot fill them. */
#include "sudoku/search/simd/paths.h"

#ifdef __x86_64__
#define WIDTH 32
#define EACH_EIGHT(F) F(0), F(8), F(16), F(24)
#define TARGET __attribute__((target("avx512bw")))
#include "sudoku/search/simd/lanes_choose.h"
#include "sudoku/search/simd/lanes_move.h"
#include "sudoku/search/simd/lanes_sweep.h"

static bool is_available(void)
{
    return __builtin_cpu_supports("avx512bw");
}

const simd_path simd_avx512 = {"AVX-512", is_available, boxes_settle_avx2, sweep, choose, turn,
                               unpack,    pack};
#endif
