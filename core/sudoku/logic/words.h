/*
 * Names for the parts of the board, as arguments of a sentence:
 *
 *     SAY(out, language, MSG_PAIR, ARG_CELLS(cells), ARG_DIGITS_OR(digits), ARG_HOUSE(house));
 *
 * An argument lives until the end of the statement that makes it. The macros for houses use the
 * caller's `language`.
 */
#ifndef SUDOKU_LOGIC_WORDS_H
#define SUDOKU_LOGIC_WORDS_H

#include "luoshu/logic.h"
#include "say.h"
#include "sudoku/logic/geometry.h"

/* One name, or a list of them as list_add makes it. */
typedef struct words {
    char text[CELLS * sizeof "r1c1=1"];
} words;

words words_for_cells(cellset cells);
words words_for_digits(digitset digits);
words words_for_houses(houseset houses, luoshu_language language);
words words_for_marks(const luoshu_step *step, const char *role);

#define ARG_CELL(cell) arg_text(words_for_cells(cell_bit[cell]).text)         /* r4c5 */
#define ARG_CELLS(cells) arg_and(words_for_cells(cells).text)                 /* r4c5 and r4c6 */
#define ARG_CELLS_OR(cells) arg_or(words_for_cells(cells).text)               /* r4c5 or r4c6 */
#define ARG_DIGITS(digits) arg_and(words_for_digits(digits).text)             /* 1, 2 and 7 */
#define ARG_DIGITS_OR(digits) arg_or(words_for_digits(digits).text)           /* 1, 2 or 7 */
#define ARG_HOUSE(house) ARG_HOUSES(1U << (house))                            /* row 4 */
#define ARG_HOUSES(houses) arg_and(words_for_houses(houses, language).text)   /* row 4 and box 2 */
#define ARG_HOUSES_OR(houses) arg_or(words_for_houses(houses, language).text) /* row 4 or box 2 */
#define ARG_MARKS(step, role) arg_and(words_for_marks(step, role).text) /* r4c5=7 and r4c6=1 */

/* What stands between two sentences: a space, or in Chinese nothing. */
void words_add_gap(luoshu_buffer *out, luoshu_language language);

#endif
