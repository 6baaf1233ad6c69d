/*
 * What every search for a square carries: its random numbers, its budget, and the work done so
 * far. The first failure sticks, so the search's loops need only ask whether to go on.
 */
#ifndef SQUARE_EFFORT_H
#define SQUARE_EFFORT_H

#include <stdlib.h>

#include "base/random.h"
#include "luoshu/budget.h"
#include "say.h"

/* A unit of work is a few nanoseconds, so this is a few hundred microseconds. */
enum { EFFORT_BETWEEN_CHECKS = 1 << 15 };

typedef struct effort {
    random_state random;
    const luoshu_budget *budget;
    luoshu_error *error;
    luoshu_status status;
    int64_t spent, next_check;
} effort;

static inline effort effort_start(const char *seed, const luoshu_budget *budget,
                                  luoshu_error *error)
{
    return (effort){.random = random_from_seed(seed, 0),
                    .budget = budget,
                    .error = error,
                    .next_check = EFFORT_BETWEEN_CHECKS};
}

/* Counts work. False once the search must stop, with the reason in `status`. */
static inline bool effort_spend(effort *work, int64_t units)
{
    work->spent += units;
    if (work->spent >= work->next_check && work->status == LUOSHU_OK) {
        work->next_check = work->spent + EFFORT_BETWEEN_CHECKS;
        work->status = luoshu_budget_check(work->budget, work->error);
    }
    return work->status == LUOSHU_OK;
}

static inline int effort_pick(effort *work, int bound)
{
    return random_below(&work->random, bound);
}

/* For annealing: how many temperatures a move may lose. Each further one is half as likely. */
static inline double effort_draw_slack(effort *work)
{
    return __builtin_clzll(random_next(&work->random) | 1) + random_unit(&work->random);
}

/* Zeroed memory for the caller to free, or NULL, which stops the search. */
static inline void *effort_allocate(effort *work, size_t count, size_t size)
{
    void *memory = calloc(count > 0 ? count : 1, size);
    if (memory == NULL)
        work->status = out_of_memory(work->error);
    return memory;
}

static inline void swap_ints(int *first, int *second)
{
    int kept = *first;
    *first = *second;
    *second = kept;
}

#endif
