/*
 * The fast solver's search: settle the board, guess at a cell, and go on with each of its digits.
 *
 * It first guesses where that usually settles most. A few sparse grids hide a contradiction far
 * from there, and would cost seconds. So after many dead ends in a row the search starts again,
 * this time guessing at the cells whose guesses have failed most often.
 */
#include "say.h"
#include "sudoku/search/band_board.h"
#include "sudoku/search/search.h"

enum { FIRST_PATIENCE = 1500, LEARNING_PATIENCE = 24, GUESSES_BETWEEN_CHECKS = 256 };

typedef struct band_search {
    tally *found;
    const luoshu_budget *budget;
    luoshu_status status;
    uint64_t guesses;
    uint64_t dead_ends; /* since the last solution */
    uint64_t patience;  /* the most of those before starting again */
    bool is_learning;
    uint32_t blame[81]; /* for the failed guesses at each cell */
} band_search;

static int count_bits(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

static int open_peers(const band_board *board, int band, int place)
{
    int col = place % 9;
    uint32_t row_and_box = (uint32_t)BAND_ROW << (place - col) | (uint32_t)BAND_BOX << col / 3 * 3;
    uint64_t first = board->open[(band + 1) % 3] >> col & BAND_COLUMN;
    uint64_t second = board->open[(band + 2) % 3] >> col & BAND_COLUMN;
    return count_bits((board->open[band] & row_and_box) | first << 32 | second << 33);
}

/* Of the cells with two digits, or else of all open cells, the one with the most open peers. */
static int busiest_cell(const band_board *board)
{
    band_cells choices = band_is_empty(board->pairs) ? board->open : board->pairs;
    int best = 0;
    for (int band = 0; band < 3; band++)
        for (uint32_t rest = choices[band]; rest != 0; rest &= rest - 1) {
            int place = __builtin_ctz(rest);
            int peers_then_cell = open_peers(board, band, place) << 8 | (27 * band + place);
            best = peers_then_cell > best ? peers_then_cell : best;
        }
    return best & 0xff;
}

static unsigned digits_at(const band_board *board, int cell)
{
    unsigned digits = 0;
    for (int digit = 0; digit < 9; digit++)
        digits |= (board->places[digit][cell / 27] >> cell % 27 & 1) << digit;
    return digits;
}

/* The open cell with the most blame for each digit that it has. */
static int most_blamed_cell(const band_search *search, const band_board *board)
{
    int best = 0;
    uint64_t best_score = 0;
    for (int band = 0; band < 3; band++)
        for (uint32_t rest = board->open[band]; rest != 0; rest &= rest - 1) {
            int cell = 27 * band + __builtin_ctz(rest);
            uint64_t digits = (uint64_t)count_bits(digits_at(board, cell));
            uint64_t score = ((uint64_t)search->blame[cell] + 1) * 2520 / digits;
            if (score > best_score) {
                best = cell;
                best_score = score;
            }
        }
    return best;
}

static void keep_solution(band_search *search, const band_board *board)
{
    tally *found = search->found;
    if (found->count < 2)
        band_store(board, found->solutions[found->count]);
    found->count++;
    search->dead_ends = 0;
}

static bool is_over(band_search *search)
{
    if (++search->guesses % GUESSES_BETWEEN_CHECKS == 0 && search->status == LUOSHU_OK)
        search->status = luoshu_budget_check(search->budget, NULL);
    return search->status != LUOSHU_OK || search->found->count >= search->found->limit ||
           search->dead_ends > search->patience;
}

static void explore(band_search *search, const band_board *board)
{
    if (band_is_empty(board->open)) {
        keep_solution(search, board);
        return;
    }
    int cell = search->is_learning ? most_blamed_cell(search, board) : busiest_cell(board);
    band_cells here = band_of_cell(cell);
    for (unsigned rest = digits_at(board, cell); rest != 0 && !is_over(search); rest &= rest - 1) {
        band_board guess;
        for (int digit = 0; digit < 9; digit++)
            guess.places[digit] = board->places[digit] & ~here;
        guess.places[__builtin_ctz(rest)] |= here;
        guess.open = board->open & ~here;
        if (band_settle(&guess)) {
            explore(search, &guess);
        } else {
            search->dead_ends++;
            search->blame[cell]++;
        }
    }
}

luoshu_status band_count(const uint8_t cells[81], const luoshu_budget *budget, tally *found)
{
    band_board board;
    band_load(&board, cells);
    found->count = 0;
    if (!band_settle(&board))
        return LUOSHU_OK;

    band_search search = {.found = found, .budget = budget, .patience = FIRST_PATIENCE};
    explore(&search, &board);
    while (search.status == LUOSHU_OK && search.dead_ends > search.patience) {
        if (!search.is_learning)
            memset(search.blame, 0, sizeof search.blame);
        search.patience = search.is_learning ? search.patience * 5 / 4 : LEARNING_PATIENCE;
        search.is_learning = true;
        search.dead_ends = found->count = 0;
        explore(&search, &board);
    }
    return search.status;
}
