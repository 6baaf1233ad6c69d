/* Solving many 9×9 puzzles at once, several times as fast as one by one. */
#ifndef LUOSHU_BATCH_H
#define LUOSHU_BATCH_H

#include "luoshu/sudoku.h"

/* A 9×9 grid in reading order, with 0 for a blank. */
typedef struct luoshu_cells {
    uint8_t digits[81];
} luoshu_cells;

typedef struct luoshu_answer {
    /* LUOSHU_OK, LUOSHU_TIME_LIMIT, or LUOSHU_UNREADABLE_INPUT for a number past 9. */
    luoshu_status status;
    luoshu_verdict verdict; /* if the status is LUOSHU_OK */
    luoshu_cells solution;  /* if the verdict is "unique" or "multiple" */
} luoshu_answer;

/*
 * Fills answers[i] with the verdict and the first solution that luoshu_sudoku_solve gives for
 * puzzles[i]. A puzzle that takes over `seconds_each` (0 for no limit) spoils only its own answer;
 * the budget's deadline stops them all. Large batches are spread over the host's threads.
 */
LUOSHU_API luoshu_status luoshu_sudoku_solve_batch(const luoshu_cells *puzzles, size_t count,
                                                   double seconds_each, const luoshu_budget *budget,
                                                   luoshu_answer *answers, luoshu_error *error);

/* The vector instructions that batches use on this CPU: "AVX-512", "AVX2" or "portable". */
LUOSHU_API const char *luoshu_batch_instructions(void);

#endif
