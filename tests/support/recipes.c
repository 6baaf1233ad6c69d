#include "support/recipes.h"

#include "support/minimal.h"
#include "support/test.h"

luoshu_sudoku_puzzle puzzle_of_recipe(const luoshu_sudoku_recipe *recipe, uint64_t number)
{
    luoshu_sudoku_puzzle puzzle;
    luoshu_error error;
    size_t made;
    luoshu_status status =
        luoshu_sudoku_generate(recipe, number, 1, 0, NULL, &puzzle, &made, &error);
    require(status == LUOSHU_OK, "%s", english(&error.message));
    return puzzle;
}

const luoshu_technique *technique_named(const char *id)
{
    const luoshu_technique *technique = luoshu_technique_find(id, strlen(id));
    require(technique != NULL, "no technique %s", id);
    return technique;
}

void require_true_rating(const luoshu_sudoku_puzzle *puzzle)
{
    luoshu_rated rated;
    assert_int_equal(luoshu_sudoku_rate(&puzzle->givens, NULL, &rated, NULL), LUOSHU_OK);
    assert_int_equal(puzzle->rating, rated.rating);
    assert_true(puzzle->has_difficulty);
    assert_int_equal(puzzle->difficulty, rated.difficulty);
}

luoshu_technique_set techniques_explaining(const luoshu_sudoku_puzzle *puzzle)
{
    luoshu_board board = board_of_givens(&puzzle->givens);
    luoshu_explanation path;
    luoshu_technique_set used = 0;
    assert_int_equal(luoshu_sudoku_explain(&board, luoshu_techniques_all(), NULL, &path, NULL),
                     LUOSHU_OK);
    for (size_t i = 0; i < path.steps.count; i++)
        used |= luoshu_techniques_of(path.steps.items[i]->technique);
    luoshu_steps_free(&path.steps);
    return used;
}

bool explanation_uses(const luoshu_sudoku_puzzle *puzzle, const luoshu_technique *technique)
{
    return (techniques_explaining(puzzle) & luoshu_techniques_of(technique)) != 0;
}
