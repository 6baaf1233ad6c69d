/* Starting and stopping. */
#include "server.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "exchange.h"
#include "log.h"

enum { STACK_BYTES = 1 << 20, SPARE_DESCRIPTORS = 64 };

static int open_listener(const struct addrinfo *address)
{
    int listener = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0),
        on = 1;
    if (listener < 0)
        return -1;
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
        bind(listener, address->ai_addr, address->ai_addrlen) == 0 &&
        listen(listener, SOMAXCONN) == 0)
        return listener;
    int reason = errno;
    close(listener);
    errno = reason;
    return -1;
}

static int listen_on(const char *host, int port)
{
    char service[8];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV}, *found;
    int failure = getaddrinfo(host, service, &wanted, &found), listener = -1;
    const char *reason = gai_strerror(failure);
    if (failure == 0) {
        listener = open_listener(found);
        reason = strerror(errno);
        freeaddrinfo(found);
    }
    if (listener < 0)
        fprintf(stderr, "luoshu: cannot listen on %s port %d: %s. Change --host or --port.\n", host,
                port, reason);
    return listener;
}

/* This line is written at every log level, since it is how a caller learns a free port. */
static void log_url(const server *service)
{
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char port[NI_MAXSERV] = "";
    if (getsockname(service->listener, (struct sockaddr *)&address, &length) == 0)
        getnameinfo((struct sockaddr *)&address, length, NULL, 0, port, sizeof port,
                    NI_NUMERICSERV);
    const char *host = service->config->host;
    bool is_ipv6 = strchr(host, ':') != NULL;
    log_line(service->config, LOG_ERROR, "Luoshu %s is listening on http://%s%s%s:%s",
             luoshu_version(), is_ipv6 ? "[" : "", host, is_ipv6 ? "]" : "", port);
}

/* As many connections as were asked for, if the process may have that many descriptors. */
static unsigned connection_limit(const settings *config)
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
    return (unsigned)(limit > config->threads ? limit : config->threads);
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
        MHD_OPTION_CONNECTION_LIMIT, connection_limit(config),
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)config->idle_timeout,
        MHD_OPTION_URI_LOG_CALLBACK, exchange_begin, service,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_end, service,
        MHD_OPTION_END);
    /* clang-format on */
}

static bool is_ready(void *context)
{
    const server *service = context;
    return service->state == SERVER_RUNNING;
}

bool server_start(server *service, const settings *config)
{
    *service = (server){.config = config, .service = {config->limits, is_ready, service}};
    /* Ids start anywhere, so that those of two replicas differ. */
    uint64_t first_id = (uint64_t)time(NULL);
    if (getrandom(&first_id, sizeof first_id, GRND_NONBLOCK) >= 0)
        service->next_request_id = first_id;

    service->listener = listen_on(config->host, (int)config->port);
    if (service->listener < 0)
        return false;
    log_url(service);
    service->pool = workers_start((int)config->threads, (int)config->max_queue);
    service->daemon = service->pool != NULL ? start_daemon(service) : NULL;
    if (service->daemon == NULL)
        fprintf(stderr, "luoshu: cannot start its threads. Lower --threads.\n");
    return service->daemon != NULL;
}

static void wait_for_zero(const atomic_int *count, double seconds)
{
    const struct timespec pause = {.tv_nsec = 2 * 1000 * 1000};
    for (double until = luoshu_now() + seconds; *count > 0 && luoshu_now() < until;)
        nanosleep(&pause, NULL);
}

/* libmicrohttpd aborts if it is stopped with a connection suspended, so the jobs end first. */
void server_stop(server *service)
{
    const double last_words = 1, forever = 1e9;
    service->state = SERVER_DRAINING;
    MHD_quiesce_daemon(service->daemon);
    shutdown(service->listener, SHUT_RDWR);
    wait_for_zero(&service->requests, (double)service->config->grace_period);

    service->state = SERVER_CANCELLING;
    wait_for_zero(&service->jobs, forever);
    wait_for_zero(&service->requests, last_words);
    MHD_stop_daemon(service->daemon);
    workers_stop(service->pool);
    close(service->listener);
}

bool server_reserve(server *service, size_t bytes, size_t *reserved)
{
    int64_t total = service->memory += (int64_t)bytes;
    if (total > service->config->max_memory) {
        service->memory -= (int64_t)bytes;
        return false;
    }
    *reserved += bytes;
    return true;
}
