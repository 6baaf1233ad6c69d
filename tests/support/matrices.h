/* Matrices to and from one line of text, such as "8 1 6 / 3 . 7 / 4 9 2". */
#ifndef SUPPORT_MATRICES_H
#define SUPPORT_MATRICES_H

#include "luoshu/matrix.h"

/* The caller frees the matrix. */
luoshu_matrix *matrix_from_line(const char *line);

/* Valid until the next call. */
const char *matrix_as_line(const luoshu_matrix *matrix);

#endif
