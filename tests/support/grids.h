/* 9×9 grids for tests. Nothing here uses the library's own geometry or solvers. */
#ifndef SUPPORT_GRIDS_H
#define SUPPORT_GRIDS_H

#include "base/random.h"
#include "luoshu/sudoku.h"

/* From the first 81 characters; anything but 1 to 9 is a blank. */
luoshu_grid grid_from(const char *text);

/* Whether `solution` is full, obeys the rules and keeps the puzzle's givens. */
bool grid_solves(const luoshu_grid *solution, const luoshu_grid *puzzle);

/* A relabelling, permutation and perhaps transposition that keeps a puzzle's logic. */
typedef struct grid_symmetry {
    int cell[81];  /* where each cell goes */
    int digit[10]; /* what each digit becomes; 0 stays 0 */
} grid_symmetry;

grid_symmetry grid_random_symmetry(random_state *random);
luoshu_grid grid_apply(const grid_symmetry *symmetry, const luoshu_grid *grid);

/* The grid under a random symmetry. */
luoshu_grid grid_shuffled(const luoshu_grid *grid, random_state *random);

#endif
