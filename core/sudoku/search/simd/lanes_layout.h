/* What the parts of the batch solver's vector code share. */
#ifndef SUDOKU_SEARCH_SIMD_LANES_LAYOUT_H
#define SUDOKU_SEARCH_SIMD_LANES_LAYOUT_H

#include "sudoku/search/lanes.h"
#include "sudoku/search/simd/rules.h"

static inline bool is_wanted(uint32_t wanted, int slice)
{
    return (wanted >> slice * WIDTH & UINT32_MAX >> (LANES - WIDTH)) != 0;
}

#define EACH_SLICE(wanted)                              \
    for (int slice = 0; slice < LANES / WIDTH; slice++) \
        if (is_wanted(wanted, slice))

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
