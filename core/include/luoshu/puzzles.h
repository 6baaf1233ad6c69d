/* Reading sudoku from text, in the forms that docs/sudoku.md lists. */
#ifndef LUOSHU_PUZZLES_H
#define LUOSHU_PUZZLES_H

#include "luoshu/input.h"
#include "luoshu/sudoku.h"

/* Reads a text that holds one puzzle. A second puzzle is an error, never ignored. */
LUOSHU_API luoshu_status luoshu_board_read(const luoshu_input *input, const luoshu_budget *budget,
                                           luoshu_board *board, luoshu_error *error);

/* From one text a cell, in reading order. NULL, "", "0" and "." are among the blanks. */
LUOSHU_API luoshu_status luoshu_grid_from_texts(const char *const *cells, size_t count,
                                                luoshu_grid *grid, luoshu_error *error);

#endif
