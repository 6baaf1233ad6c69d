/*
 * Reading a square from text has three stages:
 *
 *     split.c, brackets.c, latex.c   cut each line into cells, and make a table of the whole text;
 *     layout.c, shape.c              find the square in it, among titles, labels and padding;
 *     settle.c                       spell its numbers.
 */
#ifndef SQUARE_READ_TABLE_H
#define SQUARE_READ_TABLE_H

#include "say.h"
#include "square/matrix.h"

/* A run of the table's cells. */
typedef struct table_row {
    size_t first;
    int count;
    int line;
    int block;      /* R and Octave print a wide matrix as several blocks of columns */
    bool is_header; /* it is above the rule of a Markdown table */
} table_row;

typedef struct table {
    luoshu_matrix *cells;
    table_row *rows;
    int row_count, row_capacity;
    int max_order;
    const luoshu_budget *budget;

    size_t row_start; /* the first cell that is not yet in a row */
    int line, block;
    int depth, deepest; /* of brackets */
    bool has_semicolons;
} table;

/* Adds a cell to the open row, without the quotes or the emphasis around it. */
luoshu_status table_add_cell(table *grid, span text, luoshu_error *error);

/* Closes the open row, unless it is empty. */
luoshu_status table_end_row(table *grid, luoshu_error *error);

luoshu_status table_too_large(const table *grid, luoshu_error *error);

luoshu_status table_add_line(table *grid, span line, luoshu_error *error);

/* Where a program's notation for a matrix opens in the line, or NULL. */
const char *brackets_find(span line);
luoshu_status brackets_add_line(table *grid, span line, luoshu_error *error);

/* Whether the line holds cells of a LaTeX matrix or table. */
bool latex_has_cells(span line);
luoshu_status latex_add_line(table *grid, span line, luoshu_error *error);

/* Keeps the constant that a line such as "Magic constant: 30" states. */
void caption_read(luoshu_matrix *cells, span line, int number);

/* Adds a line of nothing but integers, if that is what it is. The line must be padded. */
bool plain_row_add(luoshu_matrix *cells, span line);

/* Puts blocks of columns side by side, and cuts words into letters. */
luoshu_status table_join_blocks(table *grid, luoshu_error *error);
luoshu_status table_spell_out_words(table *grid, luoshu_error *error);

/* Leaves the square alone in the table's cells and rows. */
luoshu_status table_find_square(table *grid, luoshu_error *error);
luoshu_status table_make_square(table *grid, bool of_letters, luoshu_error *error);

/* Once the numbers are settled: fails if the last row and column are the sums of the rest. */
luoshu_status table_refuse_totals(const table *grid, luoshu_error *error);

#endif
