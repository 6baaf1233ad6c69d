/* The running service. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include <microhttpd.h>
#include <stdatomic.h>

#include "settings.h"
#include "workers.h"

typedef enum server_state {
    SERVER_RUNNING,
    SERVER_DRAINING,  /* requests in flight may finish */
    SERVER_CANCELLING /* their time is up */
} server_state;

typedef struct server {
    const settings *config;
    api_service service;
    workers *pool;
    struct MHD_Daemon *daemon;
    int listener;
    _Atomic server_state state;
    atomic_int requests, jobs;  /* in flight */
    atomic_int_fast64_t memory; /* reserved by them */
    atomic_uint_fast64_t next_request_id;
} server;

/* Starts to listen, and logs the URL. False, after one line on standard error, if it cannot. */
bool server_start(server *service, const settings *config);

/* Lets the requests in flight finish, within the grace period, and releases everything. */
void server_stop(server *service);

/* Adds to *reserved, if the service's total allows. The caller subtracts it from that total. */
bool server_reserve(server *service, size_t bytes, size_t *reserved);

#endif
