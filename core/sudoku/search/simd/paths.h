/*
 * The vector code of the 9×9 solvers, compiled once for each instruction set and chosen at run
 * time. Every path computes the very same numbers, so no answer depends on the CPU.
 */
#ifndef SUDOKU_SEARCH_SIMD_PATHS_H
#define SUDOKU_SEARCH_SIMD_PATHS_H

#include <stdbool.h>
#include <stdint.h>

enum { ALL_NINE = 0x1ff };

/* A triad is the three cells that a box shares with a line. A box has three each way. */
enum { ACROSS, DOWN };

struct box_board;
struct lane_grids;

/*
 * Makes `board` from `parent` with a digit in a cell, and deduces all that it can. Returns the
 * best cell for the next guess, or BOXES_BROKEN or BOXES_SOLVED.
 */
typedef int boxes_settler(const struct box_board *parent, int cell, int16_t digit,
                          struct box_board *board);

typedef struct simd_path {
    const char *name;
    bool (*is_available)(void);

    /* For one puzzle (boxes.h). */
    boxes_settler *settle;

    /* For many (lanes.h). Bit i of `wanted` asks for lane i; its neighbours may come along. */
    void (*sweep)(struct lane_grids *grids, uint32_t wanted);
    void (*choose)(struct lane_grids *grids, uint32_t wanted);
    void (*turn)(struct lane_grids *grids, uint32_t wanted); /* a second call turns them back */
    void (*unpack)(const uint8_t *givens, int16_t *cells);   /* 81 digits to their candidates */
    void (*pack)(const int16_t *cells, uint8_t *digits);
} simd_path;

extern const simd_path simd_portable, simd_avx2, simd_avx512;
boxes_settler boxes_settle_portable, boxes_settle_avx2;

/* The paths that this CPU can run, fastest first, and then NULL. */
const simd_path *simd_path_at(int index);

#endif
