#include "listener.h"

#include <errno.h>
#include <linux/filter.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Left alone, the kernel queues megabytes for a slow reader, whose progress then cannot be seen. */
enum { UNSENT_BYTES = 256 * 1024, HEALTH_CHECK_SECONDS = 3 };

/* Binds or connects a socket. False, with errno set, if it cannot. */
typedef bool socket_use(int descriptor, const struct addrinfo *address);

/* -1, with *reason set, on failure. */
static int open_socket(const char *host, int64_t port, int flags, socket_use *use,
                       const char **reason)
{
    char service[8];
    snprintf(service, sizeof service, "%d", (int)port);
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV}, *found;
    int failure = getaddrinfo(host, service, &wanted, &found);
    *reason = gai_strerror(failure);
    if (failure != 0)
        return -1;
    int descriptor = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
    bool is_open = descriptor >= 0 && use(descriptor, found);
    *reason = strerror(errno);
    freeaddrinfo(found);
    if (descriptor >= 0 && !is_open)
        close(descriptor);
    return is_open ? descriptor : -1;
}

static bool start_listening(int listener, const struct addrinfo *address)
{
    int on = 1, unsent = UNSENT_BYTES;
    setsockopt(listener, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &unsent, sizeof unsent);
    return setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
           bind(listener, address->ai_addr, address->ai_addrlen) == 0 &&
           listen(listener, SOMAXCONN) == 0;
}

int listener_open(const settings *config)
{
    const char *reason;
    int listener = open_socket(config->host, config->port, SOCK_NONBLOCK, start_listening, &reason);
    if (listener < 0)
        fprintf(stderr, "luoshu: cannot listen on %s port %d: %s. Change --host or --port.\n",
                config->host, (int)config->port, reason);
    return listener;
}

int listener_port(int listener)
{
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address = {.v6 = {0}};
    socklen_t length = sizeof address;
    getsockname(listener, &address.any, &length);
    return ntohs(address.any.sa_family == AF_INET6 ? address.v6.sin6_port : address.v4.sin_port);
}

/*
 * Closing a listener resets the connections in its backlog, whose clients may have sent a request
 * already. A client whose SYN is dropped has sent nothing, and is refused when it tries again.
 */
void listener_bar(int listener)
{
    enum { TCP_FLAGS_OFFSET = 13 };
    struct sock_filter drop_syn[] = {
        BPF_STMT(BPF_LD | BPF_B | BPF_ABS, TCP_FLAGS_OFFSET),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, TH_SYN, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, 0),
        BPF_STMT(BPF_RET | BPF_K, UINT32_MAX),
    };
    struct sock_fprog program = {sizeof drop_syn / sizeof drop_syn[0], drop_syn};
    setsockopt(listener, SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program);
}

bool listener_has_backlog(int listener)
{
    return poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, 0) > 0;
}

static bool ask_for_health(int client, const struct addrinfo *address)
{
    static const char request[] = "GET /healthz HTTP/1.0\r\n\r\n";
    struct timeval patience = {.tv_sec = HEALTH_CHECK_SECONDS};
    return setsockopt(client, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0 &&
           setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
           connect(client, address->ai_addr, address->ai_addrlen) == 0 &&
           send(client, request, strlen(request), MSG_NOSIGNAL) > 0;
}

bool listener_is_healthy(const settings *config)
{
    const char *host = strcmp(config->host, "0.0.0.0") == 0 ? "127.0.0.1"
                       : strcmp(config->host, "::") == 0    ? "::1"
                                                            : config->host;
    const char *reason;
    char reply[512] = "";
    int client = open_socket(host, config->port, 0, ask_for_health, &reason);
    if (client >= 0) {
        recv(client, reply, sizeof reply - 1, MSG_WAITALL);
        close(client);
        reason = reply[0] == '\0' ? "No reply" : "The reply is not a 200";
    }
    bool is_healthy = strncmp(reply + strlen("HTTP/1.x"), " 200 ", strlen(" 200 ")) == 0;
    if (!is_healthy)
        fprintf(stderr, "luoshu: no healthy service on %s port %d: %s.\n", host, (int)config->port,
                reason);
    return is_healthy;
}
