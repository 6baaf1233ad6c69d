#include "inline_run.h"

#include <math.h>

/* A thread should get round all its connections in this time, even if each has a request. */
static const double ROUND_SECONDS = 0.02;
static const double SHORTEST_TRY = 30e-6, LONGEST_TRY = 500e-6;

/* A body that could not be read in the time of the try goes straight to a worker. */
static const double BODY_BYTES_PER_SECOND = 32e6;

/*
 * A thread makes one try at a time, so this much is part of the thread's cost. It lets small
 * requests be answered while the pool is full.
 */
enum { EXEMPT_BYTES = 1 << 20 };

typedef struct attempt {
    double until;
    bool is_heavy;
} attempt;

/*
 * How far this thread's recent tries have run past their shares. A try stops only at a check of its
 * budget, so the next ones are shortened to make up for that.
 */
static _Thread_local double overrun;

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

static bool may_continue(void *context, double deadline)
{
    (void)deadline;
    attempt *run = context;
    run->is_heavy |= luoshu_now() > run->until;
    return !run->is_heavy;
}

static luoshu_status refuse_to_stream(void *context, api_response *response)
{
    (void)response;
    attempt *run = context;
    run->is_heavy = true;
    return LUOSHU_CANCELLED;
}

static bool try_until(api_call *call, const luoshu_buffer *body, double until)
{
    attempt run = {.until = until};
    api_transport transport = {
        .host = {.may_continue = may_continue, .context = &run},
        .body = {.bytes = body->data, .length = body->length},
        .send = refuse_to_stream,
    };
    memory_quota *quota = api_quota_of(call);
    quota->exempt = EXEMPT_BYTES;
    api_run(call, &transport);
    /* What is left is the body and the reply, which stays while its client reads it. */
    if (!quota_settle(quota) && !run.is_heavy)
        api_refuse(call, API_MEMORY_FULL);
    return !run.is_heavy;
}

bool inline_run(const server *service, api_call *call, const luoshu_buffer *body)
{
    double share = ROUND_SECONDS * (double)service->config->threads / service->clients.count;
    double seconds = clamp(share - overrun, SHORTEST_TRY, LONGEST_TRY), start = luoshu_now();
    bool is_done = !api_needs_worker(call) &&
                   (double)body->length <= seconds * BODY_BYTES_PER_SECOND &&
                   try_until(call, body, start + seconds);
    /* Any more than the longest try is time for which the thread was not running. */
    double used = fmin(luoshu_now() - start, LONGEST_TRY);
    overrun = clamp(overrun + used - share, 0, ROUND_SECONDS);
    return is_done;
}
