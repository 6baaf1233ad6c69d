/*
 * The compiler's own vector type, in which the 9×9 solvers are written once for every CPU. Each
 * path_*.c defines these, and then includes the code:
 *
 *     WIDTH            the 16-bit lanes in a register. A longer row is taken in slices
 *     EACH_EIGHT(F)    F(0), F(8) and so on below WIDTH, for the indexes of shuffles
 *     TARGET           the attribute that selects the instruction set
 *
 * A comparison of vectors gives -1 in the lanes where it holds and 0 in the others, so
 * `digits & (a == b)` reads "the digits, if a equals b".
 */
#ifndef SUDOKU_SEARCH_SIMD_VECTOR_H
#define SUDOKU_SEARCH_SIMD_VECTOR_H

#include "sudoku/search/simd/paths.h"

typedef int16_t vector __attribute__((vector_size(2 * WIDTH), may_alias));

#define INLINE static inline __attribute__((always_inline)) TARGET

/* Unrolled, a box's small arrays live in registers. */
#define EACH(index, count) \
    _Pragma("GCC unroll 10") for (int(index) = 0; (index) < (count); (index)++)

/* The current slice of a row of lanes. */
#define SLICE(row) (((vector *)(row))[slice])

INLINE vector without_lowest(vector digits)
{
    return digits & (digits - 1);
}

/* One instruction, for which C has no operator. GCC recognises the loop. */
INLINE vector larger(vector a, vector b)
{
#if __has_builtin(__builtin_elementwise_max)
    return __builtin_elementwise_max(a, b);
#else
    for (int lane = 0; lane < WIDTH; lane++)
        a[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
    return a;
#endif
}

#endif
