/* Turning, mirroring and complementing a square. */
#ifndef LUOSHU_TRANSFORM_H
#define LUOSHU_TRANSFORM_H

#include "luoshu/matrix.h"

typedef enum luoshu_operation {
    LUOSHU_ROTATE_90, /* clockwise */
    LUOSHU_ROTATE_180,
    LUOSHU_ROTATE_270,
    LUOSHU_FLIP_HORIZONTAL, /* left and right change places */
    LUOSHU_FLIP_VERTICAL,
    LUOSHU_TRANSPOSE,
    LUOSHU_COMPLEMENT, /* each entry becomes smallest + largest - entry */
    LUOSHU_FRENICLE    /* the least of the eight rotations and reflections, read row by row */
} luoshu_operation;

/* The name of an operation, such as "flip-vertical"; NULL after the last. */
LUOSHU_API const char *luoshu_operation_name(luoshu_operation operation);

/*
 * Changes the matrix, or on failure leaves it as it was. The complement and Frénicle's form need
 * a number in every cell; the others move words and blanks too.
 */
LUOSHU_API luoshu_status luoshu_matrix_transform(luoshu_matrix *matrix, luoshu_operation operation,
                                                 const luoshu_budget *budget, luoshu_error *error);

#endif
