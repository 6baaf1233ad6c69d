/*
 * The workers. Every job has a thread, but only as many jobs compute at once as there are turns.
 *
 * A job offers up its turn whenever its search checks its budget, and the turn goes to the job
 * that has computed least so far. So light work never waits behind heavy work. A job that waits
 * for its client gives up its turn, so slow clients cannot use up the workers.
 */
#ifndef SERVER_WORKERS_H
#define SERVER_WORKERS_H

#include "luoshu/budget.h"

typedef struct workers workers;

/* NULL if memory ran out. */
workers *workers_start(int turns, int max_jobs);

/* Waits for the jobs to end, and frees the pool. */
void workers_stop(workers *pool);

/* Runs the function on a thread of the pool, with no turn yet. False if there are too many. */
bool workers_submit(workers *pool, void (*run)(void *job), void *job);

int workers_free_turns(const workers *pool);

/* The rest are for a job to call, on a thread of the pool. */

/* Whether this thread has a turn, and has had it for too short a time to offer it up. */
bool turn_is_fresh(void);

/*
 * Offers up the turn if this thread has one, and waits a short while for one, but not past a
 * nonzero deadline. False if none came.
 */
bool turn_take(double deadline);

void turn_give_up(void);

/* Gives up the turn and the place in the queue, a moment before the job returns. */
void workers_leave(void);

/* Runs the tasks on this thread, and on more while there are turns that no job wants. */
void workers_spread(size_t count, luoshu_task *task, void *work);

#endif
