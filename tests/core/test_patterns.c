/*
 * The pattern finders on positions that no ladder would reach: a player has filled cells and erased
 * candidates in any order, and easier steps are left lying about. Every step must have its proof.
 */
#include "support/minimal.h"
#include "support/positions.h"
#include "support/test.h"
#include "support/thorough.h"

static const char PATTERNS[] =
    "single-in-box,single-in-line,naked-single,pointing,box-line-reduction,naked-pair,naked-triple,"
    "naked-quad,hidden-pair,hidden-triple,hidden-quad,x-wing,swordfish,jellyfish,finned-fish,"
    "template,empty-rectangle,xy-wing,xyz-wing,w-wing,bug,unique-rectangle,hidden-rectangle,"
    "avoidable-rectangle,unique-loop";

static luoshu_board untidy_board(random_state *random)
{
    luoshu_grid puzzle = minimal_puzzle(random), solution = only_solution(&puzzle);
    luoshu_board board = board_of_givens(&puzzle);
    int filled = random_below(random, 40), erased = random_below(random, 30);
    for (int cell = 0; cell < 81; cell++) {
        if (puzzle.cells[cell] == 0 && random_below(random, 100) < filled)
            board.entries.cells[cell] = solution.cells[cell];
        for (int digit = 1; digit <= 9; digit++)
            if (digit != solution.cells[cell] && random_below(random, 100) < erased)
                board.eliminated[cell] |= 1U << (digit - 1);
    }
    return board;
}

TEST(every_pattern_in_an_untidy_position_has_its_proof)
{
    random_state random = random_from_seed("untidy", 0);
    luoshu_technique_set patterns, seen = 0, rare;
    assert_int_equal(luoshu_techniques_read(PATTERNS, &patterns, NULL), LUOSHU_OK);
    assert_int_equal(luoshu_techniques_read("bug,unique-loop", &rare, NULL), LUOSHU_OK);
    for (int round = 0; round < (is_thorough() ? 5000 : 150); round++) {
        luoshu_board board = untidy_board(&random);
        proof_position at = proof_position_of(&board);
        luoshu_steps steps = sound_steps(&at, patterns);
        for (size_t i = 0; i < steps.count; i++)
            seen |= luoshu_techniques_of(steps.items[i]->technique);
        luoshu_steps_free(&steps);
    }
    /* The rare ones need many cells with two candidates, and have fixtures of their own. */
    assert_true((seen | rare) == patterns);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pattern_in_an_untidy_position_has_its_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
