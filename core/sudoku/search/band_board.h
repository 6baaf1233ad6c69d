/*
 * The fast solver's board, and the deductions that it makes without guessing.
 *
 * A set of cells is one 128-bit vector with a band of three rows in each lane. The fourth lane
 * stays empty. Within a lane, the bits are
 *
 *      0  1  2 |  3  4  5 |  6  7  8
 *      9 10 11 | 12 13 14 | 15 16 17          so one octal digit is a triad:
 *     18 19 20 | 21 22 23 | 24 25 26          the three cells that a row and a box share.
 *
 * The board is one such set for each digit: the cells where that digit may still go.
 *
 * In a band, a digit takes one triad in each row and each box, so its triads form a permutation
 * of a 3×3 matrix. A triad that is in no permutation is ruled out. That one rule covers hidden
 * singles, pointing and claiming. The same holds for the upright triads of a stack.
 */
#ifndef SUDOKU_SEARCH_BAND_BOARD_H
#define SUDOKU_SEARCH_BAND_BOARD_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t band_cells __attribute__((vector_size(16)));

enum { BAND_ALL = 0777777777, BAND_ROW = 0777, BAND_COLUMN = 0001001001, BAND_BOX = 0007007007 };

typedef struct band_board {
    band_cells places[9];
    band_cells open;  /* the cells with more than one digit left */
    band_cells pairs; /* those with exactly two */
} band_board;

static inline bool band_is_empty(band_cells cells)
{
    typedef uint64_t halves __attribute__((vector_size(16)));
    return (((halves)cells)[0] | ((halves)cells)[1]) == 0;
}

static inline band_cells band_of_cell(int cell)
{
    band_cells lane = {0, 1, 2, 3};
    return (band_cells)(lane == (uint32_t)(cell / 27)) & UINT32_C(1) << cell % 27;
}

void band_load(band_board *board, const uint8_t cells[81]);

/* Deduces all that it can. False if the board has no solution. */
bool band_settle(band_board *board);

/* Writes a board that has no open cell. */
void band_store(const band_board *board, uint8_t cells[81]);

#endif
