#include "support/minimal.h"

#include "support/test.h"

static luoshu_solved solve(const luoshu_grid *puzzle)
{
    luoshu_solved solved;
    require(luoshu_sudoku_solve(puzzle, 2, NULL, &solved, NULL) == LUOSHU_OK, "cannot solve");
    return solved;
}

static luoshu_grid random_solution(random_state *random)
{
    for (;;) {
        luoshu_grid seeds = {.size = 9};
        for (int digit = 1; digit <= 9; digit++)
            seeds.cells[random_below(random, 81)] = (uint8_t)digit;
        luoshu_solved solved = solve(&seeds);
        if (solved.count > 0)
            return solved.solutions[0];
    }
}

luoshu_grid minimal_puzzle(random_state *random)
{
    luoshu_grid puzzle = random_solution(random);
    int untried[81];
    for (int cell = 0; cell < 81; cell++)
        untried[cell] = cell;
    for (int left = 81; left > 0; left--) {
        int *pick = &untried[random_below(random, left)];
        luoshu_grid fewer = puzzle;
        fewer.cells[*pick] = 0;
        if (solve(&fewer).verdict == LUOSHU_UNIQUE)
            puzzle = fewer;
        *pick = untried[left - 1];
    }
    return puzzle;
}

luoshu_board board_of_givens(const luoshu_grid *givens)
{
    return (luoshu_board){.givens = *givens, .entries = {.size = givens->size}};
}

luoshu_grid only_solution(const luoshu_grid *puzzle)
{
    luoshu_solved solved = solve(puzzle);
    require(solved.verdict == LUOSHU_UNIQUE, "the puzzle has no single solution");
    return solved.solutions[0];
}
