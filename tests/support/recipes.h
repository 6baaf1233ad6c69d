/* Generating puzzles in tests, and holding them to what the rater and the explainer say. */
#ifndef SUPPORT_RECIPES_H
#define SUPPORT_RECIPES_H

#include "luoshu/generate.h"

/* One puzzle of the series, or the end of the test. */
luoshu_sudoku_puzzle puzzle_of_recipe(const luoshu_sudoku_recipe *recipe, uint64_t number);

const luoshu_technique *technique_named(const char *id);

void require_true_rating(const luoshu_sudoku_puzzle *puzzle);

/* Those that the explanation uses when it may use all. */
luoshu_technique_set techniques_explaining(const luoshu_sudoku_puzzle *puzzle);
bool explanation_uses(const luoshu_sudoku_puzzle *puzzle, const luoshu_technique *technique);

#endif
