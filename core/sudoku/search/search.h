/*
 * The solvers. Each has one primitive: count a grid's solutions up to a limit, and keep the first
 * two. A grid with a conflict simply has none.
 */
#ifndef SUDOKU_SEARCH_SEARCH_H
#define SUDOKU_SEARCH_SEARCH_H

#include "luoshu/sudoku.h"

typedef struct tally {
    uint64_t limit; /* set by the caller */
    uint64_t count;
    uint8_t solutions[2][LUOSHU_MAX_CELLS];
} tally;

/* Plain backtracking, for any size. The tests compare the other solvers with it. */
luoshu_status reference_count(const uint8_t *cells, int size, const luoshu_budget *budget,
                              tally *found);

/* The fast solver, for 9×9 grids. */
luoshu_status band_count(const uint8_t cells[81], const luoshu_budget *budget, tally *found);

#endif
