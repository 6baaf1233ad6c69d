/*
 * What a search may spend: its deadline, its host's permission to go on, and its host's idle
 * threads. A NULL or zeroed budget has no limit and runs on the calling thread.
 *
 * The clock and the number of threads may stop a search, but never change its answer.
 */
#ifndef LUOSHU_BUDGET_H
#define LUOSHU_BUDGET_H

#include "luoshu/error.h"

/* One of many independent pieces of work. Different indexes may run at the same time. */
typedef void luoshu_task(void *work, size_t index);

/* The program that runs a search. Either function may be NULL; both must be thread-safe. */
typedef struct luoshu_host {
    /* False cancels the search. It may pause the caller, but not past a nonzero `deadline`. */
    bool (*may_continue)(void *context, double deadline);
    /* Runs the task once for each index below `count`, and returns when all have finished. */
    void (*spread)(void *context, size_t count, luoshu_task *task, void *work);
    void *context;
} luoshu_host;

typedef struct luoshu_progress {
    double fraction; /* of the work, from 0 to 1 */
    bool has_estimate;
    double estimate, standard_error;
} luoshu_progress;

typedef struct luoshu_budget {
    double deadline; /* on the clock of luoshu_now; 0 for none */
    const luoshu_host *host;
    /* Called on the thread that started the search, if not NULL. */
    void (*on_progress)(void *listener, const luoshu_progress *progress);
    void *listener;
} luoshu_budget;

/* Seconds on a clock that never goes back. */
LUOSHU_API double luoshu_now(void);

/* A copy of `budget` whose deadline is `seconds` from now. */
LUOSHU_API luoshu_budget luoshu_budget_renew(const luoshu_budget *budget, double seconds);

/*
 * LUOSHU_OK, LUOSHU_TIME_LIMIT or LUOSHU_CANCELLED. Safe on any thread. It reads the clock, so a
 * search calls it every few hundred microseconds rather than at every node.
 */
LUOSHU_API luoshu_status luoshu_budget_check(const luoshu_budget *budget, luoshu_error *error);

/*
 * Runs the task for each index below `count`, on the host's idle threads as well as this one.
 * Every index runs even after the budget is spent, so a long task checks the budget itself.
 */
LUOSHU_API void luoshu_budget_spread(const luoshu_budget *budget, size_t count, luoshu_task *task,
                                     void *work);

/* Tells the listener how far the search is. Call it between spreads, never from a task. */
LUOSHU_API void luoshu_budget_report(const luoshu_budget *budget, luoshu_progress progress);

#endif
