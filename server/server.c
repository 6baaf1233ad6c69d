/* Starting and stopping. */
#include "server.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "exchange.h"
#include "listener.h"
#include "log.h"
#include "log_queue.h"

enum { STACK_BYTES = 1 << 20, SPARE_DESCRIPTORS = 64 };

/* libmicrohttpd's own timeout is for a client that falls silent with credit in hand. */
enum { BACKSTOP_SECONDS = 2 };

/* Keeps the size of the process near to what its requests have reserved. */
static void restrain_malloc(const settings *config)
{
#ifdef M_ARENA_MAX
    enum { LARGE_BLOCK_BYTES = 4 << 20, SPARE_BYTES = 16 << 20 };
    /* glibc would make eight arenas a CPU, each taking 64 MiB of address space. */
    struct rlimit space;
    bool is_capped = getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY;
    int arenas = is_capped ? 1 : (int)config->threads + 1;
    mallopt(M_ARENA_MAX, arenas);
    /* It would also learn to keep freed blocks of up to 32 MiB. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
    /* Only this limits the free end of a thread's heap, which malloc_trim leaves alone. Keeping
     * some free saves page faults. */
    mallopt(M_TRIM_THRESHOLD, SPARE_BYTES / arenas);
#else
    (void)config;
#endif
}

/* As many connections as were asked for, if the process may have that many descriptors. */
static int connection_limit(const settings *config)
{
    struct rlimit files = {0};
    rlim_t wanted =
        (rlim_t)config->max_connections + SPARE_DESCRIPTORS + 2 * (rlim_t)config->threads;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < wanted) {
        files.rlim_cur = wanted < files.rlim_max ? wanted : files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    int64_t shortfall = files.rlim_cur < wanted ? (int64_t)(wanted - files.rlim_cur) : 0;
    int64_t limit = config->max_connections - shortfall;
    return (int)(limit > config->threads ? limit : config->threads);
}

/* The API decodes the target itself. libmicrohttpd 1.0.10 would answer a %00 with HTML. */
static size_t keep_escapes(void *context, struct MHD_Connection *connection, char *text)
{
    (void)context;
    (void)connection;
    return strlen(text);
}

static struct MHD_Daemon *start_daemon(server *service)
{
    const settings *config = service->config;
    /* Not epoll: libmicrohttpd's loop for it stalls when exactly 128 events are ready. */
    unsigned flags = MHD_USE_POLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_ITC;
    /* clang-format off */
    return MHD_start_daemon(flags, 0, NULL, NULL, exchange_continue, service,
        MHD_OPTION_LISTEN_SOCKET, service->listener,
        MHD_OPTION_THREAD_POOL_SIZE, config->threads > 1 ? (unsigned)config->threads : 0U,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_BYTES,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)service->max_connections,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)config->idle_timeout + BACKSTOP_SECONDS,
        MHD_OPTION_NOTIFY_CONNECTION, exchange_notice, service,
        MHD_OPTION_URI_LOG_CALLBACK, exchange_begin, service,
        MHD_OPTION_UNESCAPE_CALLBACK, keep_escapes, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_end, service,
        MHD_OPTION_END);
    /* clang-format on */
}

static bool is_ready(void *context)
{
    const server *service = context;
    return service->state == SERVER_RUNNING;
}

bool server_start(server *service, const settings *config, const char *token)
{
    *service = (server){
        .config = config,
        .service = {.limits = config->limits,
                    .memory = &service->memory,
                    .is_ready = is_ready,
                    .server = service,
                    .write_metrics = metrics_write,
                    .token = token[0] != '\0' ? token : NULL},
        .memory = {.limit = config->max_memory},
        .clients = {.config = config, .lock = PTHREAD_MUTEX_INITIALIZER},
        .listener = listener_open(config),
        .max_connections = connection_limit(config),
    };
    if (service->listener < 0)
        return false;
    /* Ids start anywhere, so that those of two replicas differ. */
    uint64_t first_id;
    if (getrandom(&first_id, sizeof first_id, GRND_NONBLOCK) != sizeof first_id)
        first_id = (uint64_t)time(NULL) << 32;
    service->next_request_id = first_id;

    restrain_malloc(config);
    log_url(config, listener_port(service->listener));
    service->metrics = metrics_create();
    /* A reply that needs the token is private, and a cached one would be sent unchecked. */
    service->cache = cache_create(service->service.token == NULL ? (size_t)config->max_cache : 0);
    service->pool = workers_start((int)config->threads, (int)config->max_queue);
    if (service->metrics != NULL && service->cache != NULL && service->pool != NULL &&
        log_queue_start())
        service->daemon = start_daemon(service);
    if (service->daemon == NULL)
        fprintf(stderr, "luoshu: cannot start its threads. Lower --threads.\n");
    else if (service->max_connections < config->max_connections)
        log_line(config, LOG_WARN,
                 "The limit on open files lowers --max-connections from %d to %d. Raise ulimit -n.",
                 (int)config->max_connections, service->max_connections);
    return service->daemon != NULL;
}

static bool is_nearly_spent(int64_t used, int64_t limit)
{
    return 4 * used > 3 * limit;
}

static void sweep(server *service, bool is_stopping)
{
    const settings *config = service->config;
    pressure under = {
        .on_connections = is_nearly_spent(service->clients.count, service->max_connections),
        .on_capacity = service->refusals > 0 || is_nearly_spent(service->jobs, config->max_queue) ||
                       is_nearly_spent(service->memory.reserved, config->max_memory),
        .on_time = is_stopping,
    };
    clients_sweep(&service->clients, under);
}

/* glibc keeps the free pages amid its heaps, so the process would stay as large as it ever was. */
static void return_memory_after_work(server *service)
{
    if (service->jobs > 0 || !atomic_exchange(&service->has_worked, false))
        return;
#ifdef M_ARENA_MAX
    malloc_trim(0);
#endif
}

void server_housekeeping(server *service)
{
    sweep(service, false);
    return_memory_after_work(service);
    int refusals = atomic_exchange(&service->refusals, 0);
    if (refusals > 0)
        log_line(service->config, LOG_WARN, "Requests refused by --max-queue or --max-memory: %d",
                 refusals);
}

/* Lets a moment of a stop pass. False once it is too late. */
static bool pause_before(double deadline)
{
    nanosleep(&(struct timespec){.tv_nsec = 10 * 1000 * 1000}, NULL);
    return luoshu_now() < deadline;
}

/* Handshakes that have begun get a moment to end, and the backlog is accepted. */
static void stop_listening(server *service, double deadline)
{
    listener_bar(service->listener);
    while (pause_before(deadline) && listener_has_backlog(service->listener))
        sweep(service, true);
    MHD_quiesce_daemon(service->daemon);
    shutdown(service->listener, SHUT_RDWR);
}

/* libmicrohttpd aborts if it is stopped with a connection suspended, so the jobs end first. */
static void cancel_the_rest(server *service)
{
    const double last_words = 1;
    if (service->requests > 0)
        log_line(service->config, LOG_WARN, "Requests cancelled by --grace-period: %d",
                 service->requests);
    service->state = SERVER_CANCELLING;
    while (service->jobs > 0)
        pause_before(0);
    for (double until = luoshu_now() + last_words; service->requests > 0 && pause_before(until);)
        continue;
}

void server_drain(server *service)
{
    service->state = SERVER_DRAINING;
}

void server_stop(server *service)
{
    server_drain(service);
    double deadline = luoshu_now() + (double)service->config->grace_period;
    stop_listening(service, deadline);
    while (pause_before(deadline) && service->clients.count > 0)
        sweep(service, true);
    cancel_the_rest(service);

    MHD_stop_daemon(service->daemon);
    workers_stop(service->pool);
    close(service->listener);
    free(service->metrics);
    cache_free(service->cache);
    log_queue_flush();
}
