#include "workers.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "thread.h"

enum { STACK_BYTES = 1 << 20 };

static const double TURN_SECONDS = 0.002, LONGEST_TURN_WAIT = 0.1, IDLE_THREAD_SECONDS = 5;

typedef struct worker {
    workers *pool;
    pthread_cond_t wake;
    void (*run)(void *job); /* NULL while idle */
    void *job;
    bool has_place; /* in the queue; a hand, which helps with another job's tasks, has none */
    bool has_turn;
    double used, since;  /* seconds of computing, and when the present turn began */
    struct worker *next; /* in the list of the idle, or of the waiting */
} worker;

struct workers {
    pthread_mutex_t lock;
    pthread_cond_t changed; /* a hand has finished, or a thread has ended */
    int threads, jobs, max_jobs;
    atomic_int free_turns;
    _Atomic(worker *) waiting; /* for a turn, least used first */
    worker *idle;
    bool is_stopping;
};

static _Thread_local worker *self;

/* Functions whose names end in _locked need the pool's lock. */

static worker *without_locked(worker *list, const worker *leaving)
{
    worker **link = &list;
    while (*link != NULL && *link != leaving)
        link = &(*link)->next;
    if (*link != NULL)
        *link = leaving->next;
    return list;
}

static void join_waiting_locked(workers *pool)
{
    worker *list = pool->waiting, **link = &list;
    while (*link != NULL && (*link)->used <= self->used)
        link = &(*link)->next;
    self->next = *link;
    *link = self;
    pool->waiting = list;
}

static void pass_turn_locked(workers *pool)
{
    worker *first = pool->waiting;
    if (first == NULL) {
        pool->free_turns++;
        return;
    }
    pool->waiting = first->next;
    first->has_turn = true;
    pthread_cond_signal(&first->wake);
}

static void give_up_locked(workers *pool)
{
    if (!self->has_turn)
        return;
    self->used += luoshu_now() - self->since;
    self->has_turn = false;
    pass_turn_locked(pool);
}

bool turn_is_fresh(void)
{
    return self->has_turn && luoshu_now() - self->since < TURN_SECONDS;
}

bool turn_take(double deadline)
{
    double until = luoshu_now() + LONGEST_TURN_WAIT;
    workers *pool = self->pool;
    pthread_mutex_lock(&pool->lock);
    bool has_turn_to_pass = self->has_turn || pool->free_turns > 0;
    if (self->has_turn)
        self->used += luoshu_now() - self->since;
    else if (has_turn_to_pass)
        pool->free_turns--;
    self->has_turn = false;
    join_waiting_locked(pool);
    if (has_turn_to_pass)
        pass_turn_locked(pool);
    if (!self->has_turn)
        wait_until(&self->wake, &pool->lock, deadline != 0 && deadline < until ? deadline : until);
    if (!self->has_turn)
        pool->waiting = without_locked(pool->waiting, self);
    pthread_mutex_unlock(&pool->lock);
    self->since = luoshu_now();
    return self->has_turn;
}

void turn_give_up(void)
{
    pthread_mutex_lock(&self->pool->lock);
    give_up_locked(self->pool);
    pthread_mutex_unlock(&self->pool->lock);
}

static void leave_locked(workers *pool)
{
    give_up_locked(pool);
    pool->jobs -= self->has_place;
    self->has_place = false;
}

void workers_leave(void)
{
    pthread_mutex_lock(&self->pool->lock);
    leave_locked(self->pool);
    pthread_mutex_unlock(&self->pool->lock);
}

/* False if nothing came to do. */
static bool await_job_locked(workers *pool)
{
    self->run = NULL;
    self->next = pool->idle;
    pool->idle = self;
    double until = luoshu_now() + IDLE_THREAD_SECONDS;
    while (self->run == NULL && !pool->is_stopping && luoshu_now() < until)
        wait_until(&self->wake, &pool->lock, until);
    if (self->run == NULL)
        pool->idle = without_locked(pool->idle, self);
    return self->run != NULL;
}

static void *serve_jobs(void *argument)
{
    self = argument;
    workers *pool = self->pool;
    pthread_mutex_lock(&pool->lock);
    do {
        pthread_mutex_unlock(&pool->lock);
        self->since = luoshu_now();
        self->run(self->job);
        pthread_mutex_lock(&pool->lock);
        leave_locked(pool);
    } while (await_job_locked(pool));
    pthread_cond_destroy(&self->wake);
    free(self);
    pool->threads--;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/* The thread waits for the lock, so the caller may go on to give it its job. */
static worker *start_thread_locked(workers *pool)
{
    worker *hired = calloc(1, sizeof *hired);
    if (hired == NULL)
        return NULL;
    hired->pool = pool;
    pthread_cond_init(&hired->wake, NULL);
    bool started = thread_start(serve_jobs, hired, STACK_BYTES);
    pool->threads += started;
    if (!started)
        free(hired);
    return started ? hired : NULL;
}

/* A hand starts with a turn, and counts as having computed as much as the job that it helps. */
static bool hire_locked(workers *pool, void (*run)(void *job), void *job, bool as_hand)
{
    worker *hired = pool->idle != NULL ? pool->idle : start_thread_locked(pool);
    if (hired == NULL)
        return false;
    pool->idle = without_locked(pool->idle, hired);
    hired->run = run;
    hired->job = job;
    hired->has_place = !as_hand;
    hired->has_turn = as_hand;
    hired->used = as_hand ? self->used : 0;
    pool->free_turns -= as_hand;
    pool->jobs += !as_hand;
    pthread_cond_signal(&hired->wake);
    return true;
}

bool workers_submit(workers *pool, void (*run)(void *job), void *job)
{
    pthread_mutex_lock(&pool->lock);
    bool taken = pool->jobs < pool->max_jobs && hire_locked(pool, run, job, false);
    pthread_mutex_unlock(&pool->lock);
    return taken;
}

/* The tasks of one spread, and the hands that help with them. */
typedef struct crew {
    luoshu_task *task;
    void *work;
    size_t count;
    atomic_size_t next;
    int hands;
} crew;

static bool run_next_task(crew *tasks)
{
    size_t index = tasks->next++;
    if (index < tasks->count)
        tasks->task(tasks->work, index);
    return index < tasks->count;
}

static void lend_a_hand(void *argument)
{
    crew *tasks = argument;
    workers *pool = self->pool;
    while (pool->waiting == NULL && run_next_task(tasks))
        continue;
    pthread_mutex_lock(&pool->lock);
    give_up_locked(pool);
    tasks->hands--;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

static void recruit(workers *pool, crew *tasks)
{
    pthread_mutex_lock(&pool->lock);
    for (size_t claimed = tasks->next + 1; claimed < tasks->count && pool->free_turns > 0;
         claimed++) {
        if (!hire_locked(pool, lend_a_hand, tasks, true))
            break;
        tasks->hands++;
    }
    pthread_mutex_unlock(&pool->lock);
}

void workers_spread(size_t count, luoshu_task *task, void *work)
{
    workers *pool = self->pool;
    crew tasks = {.task = task, .work = work, .count = count};
    do {
        if (pool->free_turns > 0)
            recruit(pool, &tasks);
    } while (run_next_task(&tasks));

    pthread_mutex_lock(&pool->lock);
    while (tasks.hands > 0) {
        give_up_locked(pool);
        pthread_cond_wait(&pool->changed, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

workers *workers_start(int turns, int max_jobs)
{
    workers *pool = calloc(1, sizeof *pool);
    if (pool == NULL)
        return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    pool->free_turns = turns;
    pool->max_jobs = max_jobs;
    return pool;
}

int workers_free_turns(const workers *pool)
{
    return pool->free_turns;
}

void workers_stop(workers *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->is_stopping = true;
    for (worker *each = pool->idle; each != NULL; each = each->next)
        pthread_cond_signal(&each->wake);
    while (pool->threads > 0)
        pthread_cond_wait(&pool->changed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
