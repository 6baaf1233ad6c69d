/* Grids of any size for tests. Nothing here uses the library's own geometry or solvers. */
#ifndef SUPPORT_SIZED_H
#define SUPPORT_SIZED_H

#include "base/random.h"
#include "luoshu/sudoku.h"

/* A full grid: a fixed pattern with its digits, rows and columns shuffled. */
luoshu_grid sized_solution(int size, random_state *random);

/* `clues` cells of such a grid. If `spoil`, one of them is then set to any digit. */
luoshu_grid sized_puzzle(int size, int clues, bool spoil, random_state *random);

/* From numbers with spaces between them. */
luoshu_grid sized_from_numbers(int size, const char *text);

/* Whether `solution` is full, obeys the rules and keeps the puzzle's givens. */
bool sized_solves(const uint8_t *solution, const luoshu_grid *puzzle);

#endif
