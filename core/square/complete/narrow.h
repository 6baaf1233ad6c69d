/* Narrowing the candidates of the blanks, as far as each sum and the use of each number allow. */
#ifndef SQUARE_COMPLETE_NARROW_H
#define SQUARE_COMPLETE_NARROW_H

#include "square/complete/triple.h"

/* What is left of a sum once its settled blanks are taken away. */
typedef struct open_sum {
    int64_t total;
    int count;
} open_sum;

typedef struct candidates {
    numberset unplaced; /* the numbers that have no blank yet */
    numberset open;     /* the blanks that have no number yet */
    numberset of[BACKTRACK_MAX_BLANKS];
    open_sum sums[PLACING_MAX_SUMS];
} candidates;

typedef struct narrower {
    const placing *problem;
    numbering scale;
    triple_tables tables;
    numberset blanks_of[PLACING_MAX_SUMS];
    int failures[PLACING_MAX_SUMS]; /* how often each sum has proved impossible */
} narrower;

/* Sets up the first candidates and narrows them. False if that shows there is no solution. */
bool narrow_start(narrower *self, const placing *problem, candidates *first);

/* Makes `after` from `before` by placing one number and following that up. False at a dead end. */
bool narrow_guess(narrower *self, const candidates *before, int blank, numberset number,
                  candidates *after);

#endif
