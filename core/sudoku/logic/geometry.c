/* The tables of geometry.h, worked out by the compiler. */
#include "sudoku/logic/geometry.h"

#define TIMES_3(f, n) f(n), f((n) + 1), f((n) + 2)
#define TIMES_9(f, n) TIMES_3(f, n), TIMES_3(f, (n) + 3), TIMES_3(f, (n) + 6)
#define TIMES_27(f, n) TIMES_9(f, n), TIMES_9(f, (n) + 9), TIMES_9(f, (n) + 18)
#define TIMES_81(f) TIMES_27(f, 0), TIMES_27(f, 27), TIMES_27(f, 54)

#define ROW_OF(cell) ((cell) / 9)
#define COL_OF(cell) ((cell) % 9)
#define BOX_OF(cell) ((cell) / 27 * 3 + (cell) % 9 / 3)
#define BOX_CORNER(box) ((box) / 3 * 27 + (box) % 3 * 3)

/* Three octal digits are one row. */
#define CELL_BIT(cell) ((cellset)1 << (cell))
#define ROW_CELLS(row) ((cellset)0777 << 9 * (row))
#define COL_CELLS(col) (ALL_CELLS / 0777 << (col))
#define BOX_CELLS(box) ((cellset)07007007 << BOX_CORNER(box))

#define PEERS(cell) \
    ((ROW_CELLS(ROW_OF(cell)) | COL_CELLS(COL_OF(cell)) | BOX_CELLS(BOX_OF(cell))) ^ CELL_BIT(cell))
#define HOUSE_LIST(cell)                                                 \
    {                                                                    \
        ROW_OF(cell), FIRST_COL + COL_OF(cell), FIRST_BOX + BOX_OF(cell) \
    }
#define PLACE_LIST(cell)                                              \
    {                                                                 \
        COL_OF(cell), ROW_OF(cell), ROW_OF(cell) % 3 * 3 + (cell) % 3 \
    }
#define HOUSE_SET(cell) \
    (1U << ROW_OF(cell) | 1U << (FIRST_COL + COL_OF(cell)) | 1U << (FIRST_BOX + BOX_OF(cell)))

/* Three runs of three cells: `step` apart within a run, and the runs `leap` apart. */
#define RUN(first, step) (first), (first) + (step), (first) + 2 * (step)
#define RUNS(first, step, leap)                                                        \
    {                                                                                  \
        RUN(first, step), RUN((first) + (leap), step), RUN((first) + 2 * (leap), step) \
    }
#define ROW_LIST(row) RUNS(9 * (row), 1, 3)
#define COL_LIST(col) RUNS(col, 9, 27)
#define BOX_LIST(box) RUNS(BOX_CORNER(box), 1, 9)

/* The bit counts of all numbers of 3, 6 and 9 bits, plus n. */
#define EIGHT(f, n) \
    f(n), f((n) + 1), f((n) + 1), f((n) + 2), f((n) + 1), f((n) + 2), f((n) + 2), f((n) + 3)
#define COUNTS_3(n) (n), (n) + 1, (n) + 1, (n) + 2, (n) + 1, (n) + 2, (n) + 2, (n) + 3
#define COUNTS_6(n) EIGHT(COUNTS_3, n)

const cellset cell_bit[CELLS] = {TIMES_81(CELL_BIT)};
const cellset cell_peers[CELLS] = {TIMES_81(PEERS)};
const uint8_t cell_house[CELLS][3] = {TIMES_81(HOUSE_LIST)};
const uint8_t cell_place[CELLS][3] = {TIMES_81(PLACE_LIST)};
const houseset cell_houses[CELLS] = {TIMES_81(HOUSE_SET)};
const cellset house_cells[HOUSES] = {TIMES_9(ROW_CELLS, 0), TIMES_9(COL_CELLS, 0),
                                     TIMES_9(BOX_CELLS, 0)};
const uint8_t house_cell[HOUSES][9] = {TIMES_9(ROW_LIST, 0), TIMES_9(COL_LIST, 0),
                                       TIMES_9(BOX_LIST, 0)};
const uint8_t nine_bit_count[ALL_NINE + 1] = {COUNTS_6(0), COUNTS_6(1), COUNTS_6(1), COUNTS_6(2),
                                              COUNTS_6(1), COUNTS_6(2), COUNTS_6(2), COUNTS_6(3)};
