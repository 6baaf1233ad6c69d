/* Puzzles for property tests, made with the solver alone. */
#ifndef SUPPORT_MINIMAL_H
#define SUPPORT_MINIMAL_H

#include "base/random.h"
#include "luoshu/sudoku.h"

/* A 9×9 puzzle with one solution, from which no given can be taken. */
luoshu_grid minimal_puzzle(random_state *random);

/* A board with these givens and nothing else on it. */
luoshu_board board_of_givens(const luoshu_grid *givens);

/* The solution of a puzzle that must have exactly one. */
luoshu_grid only_solution(const luoshu_grid *puzzle);

#endif
