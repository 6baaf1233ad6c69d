/* Random full grids. No solver has a part in it, so a faster solver changes no seed's grid. */
#ifndef SUDOKU_GENERATE_FILL_H
#define SUDOKU_GENERATE_FILL_H

#include "base/random.h"
#include "luoshu/sudoku.h"

/* One short attempt, which mostly succeeds. After a failure, try again. */
bool fill_grid(random_state *random, int size, uint8_t *cells);

#endif
