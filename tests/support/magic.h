/* A checker of magic squares that shares no code with the library. */
#ifndef SUPPORT_MAGIC_H
#define SUPPORT_MAGIC_H

#include "luoshu/square.h"

/* The cells of a built square, row by row. The caller frees them. */
int64_t *cells_of(const luoshu_square *square);

/* Whether every row, every column and both diagonals add up to `sum`. */
bool lines_add_up_to(const int64_t *cells, int n, int64_t sum);

/* Whether every diagonal, broken ones too, adds up to `sum`. */
bool broken_diagonals_add_up_to(const int64_t *cells, int n, int64_t sum);

/* Whether the cells hold start, start + step, ... once each. */
bool holds_series(const int64_t *cells, int n, int64_t start, int64_t step);

bool is_normal_magic(const int64_t *cells, int n);
bool opposites_agree(const int64_t *cells, int n);

#endif
