/*
 * The board of the one-puzzle solver. Each box has one 16-bit lane, so that a step of the rules
 * (simd/rules.h) works on all nine at once, and a box hears its neighbours through a shuffle.
 *
 *     lane        0     1     2   3     4     5     6   7     8     9    10   11 to 15
 *     place 0  [ r1c1  r1c4  r1c7  -   r4c1  r4c4  r4c7  -   r7c1  r7c4  r7c7  - ]
 *     place 1  [ r1c2  r1c5  r1c8  -   r4c2  r4c5  r4c8  -   r7c2  r7c5  r7c8  - ]
 *       ...
 *     place 8  [ r3c3  r3c6  r3c9  -   r6c3  r6c6  r6c9  -   r9c3  r9c6  r9c9  - ]
 *                \____ 64 bits ____/
 *
 * Here a cell is named by its index in that table: 16 times its place, plus its lane.
 */
#ifndef SUDOKU_SEARCH_BOXES_H
#define SUDOKU_SEARCH_BOXES_H

#include "sudoku/search/simd/paths.h"

enum { BOX_LANES = 16, BOXES_BROKEN = -1, BOXES_SOLVED = -2 };

typedef int16_t box_row[BOX_LANES];

typedef struct box_board {
    _Alignas(32) box_row cells[9];
    box_row may[2][3], must[2][3]; /* the digits of each triad, across and down */
    box_row placed;                /* the digits that have their cell in the box */
} box_board;

#endif
