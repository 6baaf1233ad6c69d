/*
 * Runs many small pieces of work on the host's threads, a round at a time, and reports between
 * rounds. Their values are combined in order of index, so the threads cannot change the result.
 */
#ifndef SQUARE_COUNT_ROUNDS_H
#define SQUARE_COUNT_ROUNDS_H

#include "luoshu/budget.h"

typedef struct rounds_job {
    size_t pieces;
    /* It may run on any thread. It checks the budget if it can take over a millisecond. */
    luoshu_status (*run)(const void *context, size_t piece, const luoshu_budget *budget,
                         double *value);
    const void *context;
    bool estimates; /* each value is an independent estimate of one number */
} rounds_job;

typedef struct rounds_result {
    double sum;                  /* exact while the values are whole and it is below 2^53 */
    double mean, standard_error; /* for a job that estimates */
} rounds_result;

luoshu_status rounds_run(const rounds_job *job, const luoshu_budget *budget, rounds_result *result,
                         luoshu_error *error);

#endif
