/*
 * What the vector code of the batch solver shares. It is written once, in the compiler's own
 * vector type, and compiled by each path_*.c, which first defines
 *
 *     WIDTH             the lanes in one register, so that a row is LANES / WIDTH slices
 *     EACH_EIGHT(F)     F(0), F(8) and so on below WIDTH
 *     TARGET            the attribute that selects its instruction set
 *
 * A comparison of vectors gives -1 in the lanes where it holds and 0 in the others, so
 * `digits & (a == b)` reads "the digits, if a equals b".
 */
#ifndef SUDOKU_SEARCH_LANES_VECTOR_H
#define SUDOKU_SEARCH_LANES_VECTOR_H

#include "sudoku/search/lanes/lanes.h"

typedef int16_t vector __attribute__((vector_size(2 * WIDTH), may_alias));

#define INLINE static inline __attribute__((always_inline)) TARGET
/* Unrolled, a box's small arrays live in registers. */
#define EACH(index, count) _Pragma("GCC unroll 9") for (int index = 0; (index) < (count); (index)++)
#define SLICE(row) (((vector *)(row))[slice])

INLINE vector without_lowest(vector digits)
{
    return digits & (digits - 1);
}

static inline bool is_wanted(uint32_t wanted, int slice)
{
    return (wanted >> slice * WIDTH & UINT32_MAX >> (LANES - WIDTH)) != 0;
}

#define EACH_SLICE(wanted)                              \
    for (int slice = 0; slice < LANES / WIDTH; slice++) \
        if (is_wanted(wanted, slice))

/* The place in its box of the k-th cell of a triad. */
static inline int place_of(int way, int triad, int k)
{
    return way == ACROSS ? 3 * triad + k : triad + 3 * k;
}

/* A box's cells lie at these distances from its corner. */
static inline int offset_of(int place)
{
    return place / 3 * 9 + place % 3;
}

static const struct box_geometry {
    uint8_t corner;
    uint8_t neighbours[2][2]; /* the other boxes of its band, and of its stack */
} boxes[9] = {
    {0, {{1, 2}, {3, 6}}},  {3, {{0, 2}, {4, 7}}},  {6, {{0, 1}, {5, 8}}},
    {27, {{4, 5}, {0, 6}}}, {30, {{3, 5}, {1, 7}}}, {33, {{3, 4}, {2, 8}}},
    {54, {{7, 8}, {0, 3}}}, {57, {{6, 8}, {1, 4}}}, {60, {{6, 7}, {2, 5}}},
};

#endif
