#include "support/wire.h"

#include <arpa/inet.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 120, ATTEMPTS = 6000, CALLERS = 6, WARM_UP_REQUESTS = 30 };

bool wire_send(int connection, const char *text)
{
    return send(connection, text, strlen(text), MSG_NOSIGNAL) == (ssize_t)strlen(text);
}

int wire_start(const daemon_process *daemon, const char *text)
{
    int connection = daemon_connect(daemon);
    require(wire_send(connection, text), "cannot send %.60s", text);
    return connection;
}

const char *wire_read(int connection, const char *ending)
{
    static _Thread_local char text[8192];
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    text[0] = '\0';
    for (size_t used = 0; strstr(text, ending) == NULL; text[used] = '\0') {
        ssize_t more = read(connection, text + used, sizeof text - 1 - used);
        if (more <= 0)
            return NULL;
        used += (size_t)more;
    }
    return text;
}

void wire_expect(int connection, const char *part, const char *ending)
{
    const char *text = wire_read(connection, ending);
    require(text != NULL, "no reply with %s", part);
    assert_contains(text, part);
}

double daemon_metric(const daemon_process *daemon, const char *name)
{
    char start[256];
    int length = snprintf(start, sizeof start, "\n%s ", name);
    const http_reply *reply = http_send((http_request){.daemon = daemon, .path = "/metrics"});
    require(reply->status == 200, "/metrics gave %ld", reply->status);
    const char *found = strstr(reply->body, start);
    return found != NULL ? strtod(found + length, NULL) : 0;
}

void await_metric(const daemon_process *daemon, const char *name, double value)
{
    for (int attempt = 0; daemon_metric(daemon, name) != value; attempt++) {
        require(attempt < ATTEMPTS, "%s is %g, not %g", name, daemon_metric(daemon, name), value);
        usleep(20000);
    }
}

typedef struct callers {
    int port;
    atomic_int started, answered, lost;
} callers;

/* -1 once the daemon takes no more connections. */
static int try_to_connect(int port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct timeval patience = {.tv_usec = 100000};
    int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    if (connect(connection, (struct sockaddr *)&address, sizeof address) == 0)
        return connection;
    close(connection);
    return -1;
}

/* False if the connection is not to be used again. */
static bool ask(callers *all, int connection, bool wants_job)
{
    const char *request = wants_job ? WIRE_GET("/sudoku/solve?limit=9000&puzzle=" EMPTY_GRID)
                                    : WIRE_GET("/constant/4");
    const char *reply = wire_send(connection, request) ? wire_read(connection, "}\n") : NULL;
    bool is_right = reply != NULL && strstr(reply, wants_job ? ":9000," : ":34}") != NULL;
    atomic_fetch_add(is_right ? &all->answered : &all->lost, 1);
    return is_right && strstr(reply, "Connection: close") == NULL;
}

static void *keep_calling(void *context)
{
    callers *all = context;
    int number = atomic_fetch_add(&all->started, 1);
    bool keeps_alive = number % 2 == 0, wants_job = number < 2;
    for (int connection; (connection = try_to_connect(all->port)) >= 0; close(connection))
        while (ask(all, connection, wants_job) && keeps_alive)
            continue;
    return NULL;
}

stop_tally stop_under_load(void)
{
    daemon_process daemon = daemon_start(WORDS("--threads=2", "--log-level=warn"));
    callers all = {.port = daemon.port};
    pthread_t threads[CALLERS];
    for (int i = 0; i < CALLERS; i++)
        require(pthread_create(&threads[i], NULL, keep_calling, &all) == 0, "no thread");
    for (int attempt = 0; all.answered < WARM_UP_REQUESTS && attempt < ATTEMPTS; attempt++)
        usleep(5000);
    daemon_stop(&daemon);
    for (int i = 0; i < CALLERS; i++)
        pthread_join(threads[i], NULL);
    return (stop_tally){all.answered, all.lost};
}
