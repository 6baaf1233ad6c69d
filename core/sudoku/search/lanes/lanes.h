/*
 * The batch solver: 32 puzzles at once, each in one 16-bit lane of a set of vectors.
 *
 *                 lane 0     lane 1          lane 31
 *     cell 0    [ 000010110  100000000  ...  011000001 ]    the digits that the cell may hold
 *     cell 1    [ 001000000  010010011  ...  000000100 ]
 *       ...
 *     cell 80   [ 110000001  000001000  ...  000110000 ]
 *
 * All the reasoning is a sweep over these rows, without a branch (sweep.h). Between sweeps, the
 * driver (driver.c) attends to the few lanes that must guess, go back, or take a new puzzle.
 *
 * Copying a lane cell by cell would cost as much as the sweeps. So the rows are first turned: each
 * block of 8 cells by 8 lanes is transposed, and a lane's grid is then eleven runs of eight cells.
 */
#ifndef SUDOKU_SEARCH_LANES_LANES_H
#define SUDOKU_SEARCH_LANES_LANES_H

#include "luoshu/batch.h"

enum { LANES = 32, LANE_CELLS = 88 /* 81, in whole runs of eight */, ALL_NINE = 0x1ff };

/* One number for each puzzle. */
typedef int16_t lane_row[LANES];

/* A triad is the three cells that a box shares with a line. A box has three each way. */
enum { ACROSS, DOWN };

/* What a box tells the other boxes of its band, or of its stack, about its three triads. */
typedef struct lane_triads {
    lane_row may[3];    /* the digits that the triad may hold */
    lane_row must[3];   /* those that it is known to hold */
    lane_row solved[3]; /* minus the number of its solved cells */
} lane_triads;

typedef struct lane_grids {
    _Alignas(64) lane_row cells[LANE_CELLS];
    lane_triads triads[9][2];
    lane_row placed[9]; /* the digits that have their cell in each box */

    /* Flags are 0 or -1. The driver sets the first, and a sweep the others. */
    lane_row replaced; /* the cells are new, so `triads` and `placed` are out of date */
    lane_row solved;
    lane_row ended; /* in a solution or a contradiction */
    lane_row stuck; /* the sweep placed no digit */

    lane_row choice; /* the cell to guess in, or -1 if none has just two digits */
} lane_grids;

/* The vector code, compiled for one instruction set. Each path computes the very same rows. */
typedef struct lane_path {
    const char *name;
    bool (*is_available)(void);
    /* Bit i of `wanted` asks for lane i. The rows of other lanes may or may not be updated. */
    void (*sweep)(lane_grids *grids, uint32_t wanted);
    void (*choose)(lane_grids *grids, uint32_t wanted);
    void (*turn)(lane_grids *grids, uint32_t wanted); /* the same call turns them back */
    /* Between 81 digits and their sets of candidates. */
    void (*unpack)(const uint8_t *givens, int16_t *cells);
    void (*pack)(const int16_t *cells, uint8_t *digits);
} lane_path;

extern const lane_path lanes_portable, lanes_avx2, lanes_avx512;

/* The paths that this CPU can run, fastest first, and then NULL. */
const lane_path *lanes_path(int index);

/*
 * Gives each puzzle the verdict "unique" with its solution, or "unsolvable". Where it finds two
 * solutions or needs too many guesses, it sets the status LUOSHU_LIMIT_EXCEEDED and moves on.
 */
luoshu_status lanes_solve(const lane_path *path, const luoshu_cells *puzzles, size_t count,
                          const luoshu_budget *budget, luoshu_answer *answers);

#endif
