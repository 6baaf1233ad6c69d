#include "workers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "scheduler.h"
#include "thread.h"

static const double SLICE_SECONDS = 0.002, LONGEST_SLOT_WAIT = 0.1, IDLE_THREAD_SECONDS = 5;

/* A worker then gets a third as much of a contended CPU as a connection's thread does. */
enum { WORKER_NICENESS = 5 };

typedef struct worker {
    runner runner; /* first, so that a runner is also its worker */
    cpu_account account;
    workers *pool;
    pthread_cond_t wake;
    void (*run)(void *job); /* NULL while idle */
    void *job;
    bool is_counted;  /* against max_jobs; a helper is not */
    double slice_end; /* 0 without a slot; the one field that needs no lock */
    struct worker *next_idle;
} worker;

struct workers {
    pthread_mutex_t lock;
    pthread_cond_t changed; /* a helper has finished, or a thread has ended */
    int threads, jobs, max_jobs;
    scheduler slots;
    atomic_int free_slots; /* these two are copies, to be read without the lock */
    atomic_bool has_waiters;
    worker *idle;
    bool is_stopping;
};

static _Thread_local worker *self;

/* Functions whose names end in _locked need the pool's lock. */

/* Follows every call of the scheduler, with its result. */
static void publish_locked(workers *pool, runner *granted)
{
    pool->free_slots = pool->slots.free_slots;
    pool->has_waiters = scheduler_has_waiters(&pool->slots);
    if (granted != NULL)
        pthread_cond_signal(&((worker *)granted)->wake);
}

static void release_slot_locked(workers *pool)
{
    self->slice_end = 0;
    publish_locked(pool, scheduler_leave(&pool->slots, &self->runner, luoshu_now()));
}

bool slot_is_current(void)
{
    return luoshu_now() < self->slice_end;
}

bool slot_acquire(double deadline)
{
    workers *pool = self->pool;
    pthread_mutex_lock(&pool->lock);
    double now = luoshu_now(), until = now + LONGEST_SLOT_WAIT;
    /* A slot that came while this thread was not waiting has not been used yet. */
    if (self->runner.state != RUNNER_RUNNING || self->slice_end != 0)
        publish_locked(pool, scheduler_request(&pool->slots, &self->runner, now));
    if (self->runner.state != RUNNER_RUNNING)
        wait_until(&self->wake, &pool->lock, deadline != 0 && deadline < until ? deadline : until);
    bool has_slot = self->runner.state == RUNNER_RUNNING;
    pthread_mutex_unlock(&pool->lock);
    self->slice_end = has_slot ? luoshu_now() + SLICE_SECONDS : 0;
    return has_slot;
}

void slot_release(void)
{
    pthread_mutex_lock(&self->pool->lock);
    release_slot_locked(self->pool);
    pthread_mutex_unlock(&self->pool->lock);
}

bool workers_job_is_starved(void)
{
    pthread_mutex_lock(&self->pool->lock);
    bool is_starved = scheduler_is_starved(&self->runner, luoshu_now());
    pthread_mutex_unlock(&self->pool->lock);
    return is_starved;
}

static void leave_locked(workers *pool)
{
    release_slot_locked(pool);
    pool->jobs -= self->is_counted;
    self->is_counted = false;
}

void workers_leave(void)
{
    pthread_mutex_lock(&self->pool->lock);
    leave_locked(self->pool);
    pthread_mutex_unlock(&self->pool->lock);
}

static void remove_idle_locked(workers *pool, const worker *leaving)
{
    worker **link = &pool->idle;
    while (*link != leaving)
        link = &(*link)->next_idle;
    *link = leaving->next_idle;
}

/* False if nothing came to do. */
static bool await_job_locked(workers *pool)
{
    self->run = NULL;
    self->next_idle = pool->idle;
    pool->idle = self;
    double until = luoshu_now() + IDLE_THREAD_SECONDS;
    while (self->run == NULL && !pool->is_stopping && luoshu_now() < until)
        wait_until(&self->wake, &pool->lock, until);
    if (self->run == NULL)
        remove_idle_locked(pool, self);
    return self->run != NULL;
}

/* Small requests and health checks come first. On Linux, this lowers only the calling thread. */
static void yield_to_listeners(void)
{
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + WORKER_NICENESS);
}

static void *serve_jobs(void *argument)
{
    yield_to_listeners();
    self = argument;
    workers *pool = self->pool;
    pthread_mutex_lock(&pool->lock);
    do {
        pthread_mutex_unlock(&pool->lock);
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
    worker *fresh = calloc(1, sizeof *fresh);
    if (fresh == NULL)
        return NULL;
    fresh->pool = pool;
    condition_init(&fresh->wake);
    bool started = thread_start(serve_jobs, fresh, WORKER_STACK_BYTES);
    pool->threads += started;
    if (!started)
        free(fresh);
    return started ? fresh : NULL;
}

/* Gives the function to an idle thread or a new one. NULL if there is neither. */
static worker *dispatch_locked(workers *pool, void (*run)(void *job), void *job)
{
    worker *chosen = pool->idle;
    if (chosen != NULL)
        remove_idle_locked(pool, chosen);
    else if ((chosen = start_thread_locked(pool)) == NULL)
        return NULL;
    chosen->run = run;
    chosen->job = job;
    chosen->account = (cpu_account){0};
    chosen->runner = (runner){.account = &chosen->account};
    pthread_cond_signal(&chosen->wake);
    return chosen;
}

bool workers_submit(workers *pool, void (*run)(void *job), void *job)
{
    pthread_mutex_lock(&pool->lock);
    worker *chosen = pool->jobs < pool->max_jobs ? dispatch_locked(pool, run, job) : NULL;
    if (chosen != NULL) {
        chosen->is_counted = true;
        pool->jobs++;
    }
    pthread_mutex_unlock(&pool->lock);
    return chosen != NULL;
}

/* The tasks of one spread, and the helper threads that share them. */
typedef struct task_group {
    luoshu_task *task;
    void *work;
    size_t count;
    atomic_size_t next;
    int helpers;
} task_group;

static bool run_next_task(task_group *tasks)
{
    size_t index = tasks->next++;
    if (index < tasks->count)
        tasks->task(tasks->work, index);
    return index < tasks->count;
}

static void run_helper(void *argument)
{
    task_group *tasks = argument;
    workers *pool = self->pool;
    self->slice_end = luoshu_now() + SLICE_SECONDS;
    while (!pool->has_waiters && run_next_task(tasks))
        continue;
    pthread_mutex_lock(&pool->lock);
    release_slot_locked(pool);
    tasks->helpers--;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

/* A helper starts with a free slot, and its time goes to the account of the job that it helps. */
static void add_helpers(workers *pool, task_group *tasks)
{
    pthread_mutex_lock(&pool->lock);
    /* A caller that has no slot leaves one for itself, or it would queue behind its own helpers. */
    int kept = self->runner.state != RUNNER_RUNNING;
    for (size_t taken = tasks->next + 1; taken < tasks->count && pool->free_slots > kept; taken++) {
        worker *helper = dispatch_locked(pool, run_helper, tasks);
        if (helper == NULL)
            break;
        helper->runner.account = self->runner.account;
        publish_locked(pool, scheduler_request(&pool->slots, &helper->runner, luoshu_now()));
        tasks->helpers++;
    }
    pthread_mutex_unlock(&pool->lock);
}

void workers_spread(size_t count, luoshu_task *task, void *work)
{
    workers *pool = self->pool;
    task_group tasks = {.task = task, .work = work, .count = count};
    do {
        if (pool->free_slots > 0)
            add_helpers(pool, &tasks);
    } while (run_next_task(&tasks));

    pthread_mutex_lock(&pool->lock);
    while (tasks.helpers > 0) {
        release_slot_locked(pool);
        pthread_cond_wait(&pool->changed, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

workers *workers_start(int slots, int max_jobs)
{
    workers *pool = calloc(1, sizeof *pool);
    if (pool == NULL)
        return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    condition_init(&pool->changed);
    pool->free_slots = pool->slots.free_slots = slots;
    pool->max_jobs = max_jobs;
    return pool;
}

int workers_free_slots(const workers *pool)
{
    return pool->free_slots;
}

void workers_stop(workers *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->is_stopping = true;
    for (worker *each = pool->idle; each != NULL; each = each->next_idle)
        pthread_cond_signal(&each->wake);
    while (pool->threads > 0)
        pthread_cond_wait(&pool->changed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
