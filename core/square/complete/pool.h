/* The worksheet's blanks and unused numbers, as a problem in plain integers. */
#ifndef SQUARE_COMPLETE_POOL_H
#define SQUARE_COMPLETE_POOL_H

#include "square/complete/sheet.h"

typedef struct pool_problem {
    placing placing;
    int cell_of[PLACING_MAX_BLANKS];    /* by blank */
    int pool_index[PLACING_MAX_BLANKS]; /* by number */
} pool_problem;

/*
 * For a sheet with a pool and blanks. The caller frees the problem. NULL if the work must stop,
 * or if a line turns out to be impossible, which is then told.
 */
pool_problem *pool_pose(worksheet *sheet);

/* Records the solutions that the pandiagonal construction gives, if the sheet wants that kind. */
void borrow_construction(worksheet *sheet, const pool_problem *problem, placing_result *result);

#endif
