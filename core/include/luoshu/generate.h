/* Sudoku made to order. Every puzzle has exactly one solution. */
#ifndef LUOSHU_GENERATE_H
#define LUOSHU_GENERATE_H

#include "luoshu/logic.h"
#include "luoshu/rate.h"

/* Of the cells that hold givens. */
typedef enum luoshu_symmetry {
    LUOSHU_SYMMETRY_NONE,
    LUOSHU_SYMMETRY_ROTATE180,
    LUOSHU_SYMMETRY_ROTATE90,
    LUOSHU_SYMMETRY_MIRROR,  /* left and right */
    LUOSHU_SYMMETRY_DIAGONAL /* about the diagonal from the top left */
} luoshu_symmetry;

/* A puzzle meets all that its recipe asks. Other sizes than 9 may ask only to be easy. */
typedef struct luoshu_sudoku_recipe {
    const char *seed; /* any text */
    int size;         /* 4, 6, 8, 9, 12 or 16 */
    luoshu_symmetry symmetry;
    bool has_difficulty;
    luoshu_difficulty difficulty;
    int min_rating, max_rating;        /* in tenths, inclusive; 0 for no bound */
    const luoshu_technique *technique; /* that the puzzle's explanation must use, or NULL */
} luoshu_sudoku_recipe;

typedef struct luoshu_sudoku_puzzle {
    luoshu_grid givens, solution;
    int clues;
    int rating; /* in tenths; 0 unless the size is 9 */
    /* A puzzle of another size is easy if singles solve it, and otherwise has no difficulty. */
    bool has_difficulty;
    luoshu_difficulty difficulty;
} luoshu_sudoku_puzzle;

/* Refuses a recipe that plainly cannot be met. One that passes may still run out of time. */
LUOSHU_API luoshu_status luoshu_recipe_check(const luoshu_sudoku_recipe *recipe,
                                             luoshu_error *error);

/*
 * A recipe stands for an endless series of puzzles, each independent of the others. This makes
 * `count` of them from number `first` on, spread over the host's threads. It fails if any one takes
 * over `seconds_each` (0 for no limit), and `made` then says how many before it are finished.
 */
LUOSHU_API luoshu_status luoshu_sudoku_generate(const luoshu_sudoku_recipe *recipe, uint64_t first,
                                                size_t count, double seconds_each,
                                                const luoshu_budget *budget,
                                                luoshu_sudoku_puzzle *puzzles, size_t *made,
                                                luoshu_error *error);

#endif
