/*
 * The one-puzzle solver's search: settle the board, guess at a cell, and go on with each digit.
 *
 * It first guesses where that usually settles most. A few sparse grids hide a contradiction far
 * from there, and would cost seconds. So after many dead ends in a row the search starts again,
 * this time guessing at the cells whose guesses have failed most often.
 */
#include "sudoku/search/boxes.h"

#include "say.h"
#include "sudoku/search/search.h"

enum { FIRST_PATIENCE = 1500, LEARNING_PATIENCE = 24, GUESSES_BETWEEN_CHECKS = 512 };
enum { NO_CELL = BOX_LANES - 1 /* a lane that holds no box */ };

typedef struct box_search {
    boxes_settler *settle;
    tally *found;
    const luoshu_budget *budget;
    luoshu_status status;
    uint64_t guesses;
    uint64_t dead_ends; /* since the last solution */
    uint64_t patience;  /* the most of those before starting again */
    bool is_learning;
    uint32_t blame[9 * BOX_LANES]; /* for the failed guesses at each cell, while learning */
} box_search;

#define EACH_OF_NINE(index) _Pragma("GCC unroll 9") for (int index = 0; (index) < 9; (index)++)

static inline int cell_at(int row, int col)
{
    return (row % 3 * 3 + col % 3) * BOX_LANES + row / 3 * 4 + col / 3;
}

static inline unsigned digits_at(const box_board *board, unsigned cell)
{
    return (uint16_t)board->cells[cell / BOX_LANES][cell % BOX_LANES];
}

/* The open cell with the most blame for each digit that it has. */
static int most_blamed_cell(const box_search *search, const box_board *board)
{
    int best = 0;
    uint64_t best_blame = 0, best_digits = 1;
    for (int row = 0; row < 9; row++)
        EACH_OF_NINE (col) {
            int cell = cell_at(row, col);
            uint64_t digits = (uint64_t)__builtin_popcount(digits_at(board, cell));
            uint64_t blame = (uint64_t)search->blame[cell] + 1;
            if (digits > 1 && blame * best_digits > best_blame * digits) {
                best = cell;
                best_blame = blame;
                best_digits = digits;
            }
        }
    return best;
}

static void keep_solution(box_search *search, const box_board *board)
{
    uint64_t earlier = search->found->count++;
    search->dead_ends = 0;
    if (earlier >= 2)
        return;
    uint8_t *solution = search->found->solutions[earlier];
    EACH_OF_NINE (row)
        EACH_OF_NINE (col)
            solution[9 * row + col] =
                (uint8_t)(1 + __builtin_ctz(digits_at(board, cell_at(row, col))));
}

static bool is_over(box_search *search)
{
    if (++search->guesses % GUESSES_BETWEEN_CHECKS == 0 && search->status == LUOSHU_OK)
        search->status = luoshu_budget_check(search->budget, NULL);
    return search->status != LUOSHU_OK || search->found->count >= search->found->limit ||
           search->dead_ends > search->patience;
}

/* `outcome` is what settling the board returned. */
static void explore(box_search *search, const box_board *board, int outcome)
{
    if (outcome == BOXES_SOLVED) {
        keep_solution(search, board);
        return;
    }
    int cell = search->is_learning ? most_blamed_cell(search, board) : outcome;
    for (unsigned rest = digits_at(board, cell); rest != 0 && !is_over(search); rest &= rest - 1) {
        box_board guess;
        outcome = search->settle(board, cell, (int16_t)(rest & -rest), &guess);
        if (outcome != BOXES_BROKEN) {
            explore(search, &guess, outcome);
        } else {
            search->dead_ends++;
            search->blame[cell] += search->is_learning;
        }
    }
}

static void load(box_board *board, const uint8_t cells[81])
{
    static const int16_t candidates_of[10] = {ALL_NINE, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    memset(board, 0, sizeof *board);
    memset(board->may, 0xff, sizeof board->may);
    EACH_OF_NINE (row)
        EACH_OF_NINE (col) {
            int cell = cell_at(row, col);
            board->cells[cell / BOX_LANES][cell % BOX_LANES] = candidates_of[cells[9 * row + col]];
        }
}

luoshu_status boxes_count(const simd_path *path, const uint8_t cells[81],
                          const luoshu_budget *budget, tally *found)
{
    box_board board;
    load(&board, cells);
    found->count = 0;
    int outcome = path->settle(&board, NO_CELL, 0, &board);
    if (outcome == BOXES_BROKEN)
        return LUOSHU_OK;

    box_search search = {path->settle, found, budget, .patience = FIRST_PATIENCE};
    explore(&search, &board, outcome);
    while (search.status == LUOSHU_OK && search.dead_ends > search.patience) {
        search.patience = search.is_learning ? search.patience * 5 / 4 : LEARNING_PATIENCE;
        search.is_learning = true;
        search.dead_ends = found->count = 0;
        explore(&search, &board, outcome);
    }
    return search.status;
}
