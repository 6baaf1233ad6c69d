/* HTTP written by hand, for clients that are slower, ruder or faster than libcurl. */
#ifndef SUPPORT_WIRE_H
#define SUPPORT_WIRE_H

#include "support/http.h"

#define EMPTY_GRID \
    "................................................................................."
#define ENDLESS_COUNT "/sudoku/solve?limit=1000000000000&puzzle=" EMPTY_GRID

#define WIRE_GET(path) "GET " path " HTTP/1.1\r\nHost: x\r\n\r\n"
#define WIRE_POST(path, length) \
    "POST " path " HTTP/1.1\r\nHost: x\r\nContent-Length: " #length "\r\n\r\n"

/* False if the connection is broken. */
bool wire_send(int connection, const char *text);

/* A new connection on which the text has been sent. The caller closes it. */
int wire_start(const daemon_process *daemon, const char *text);

/* What has come when `ending` does, or NULL if it never does. Valid until the thread's next call.
 */
const char *wire_read(int connection, const char *ending);

/* Requires `ending` to come, with `part` in or before it. */
void wire_expect(int connection, const char *part, const char *ending);

/* A sample of /metrics, named with its labels. 0 if it is absent. */
double daemon_metric(const daemon_process *daemon, const char *name);

void await_metric(const daemon_process *daemon, const char *name, double value);

typedef struct stop_tally {
    int answered, lost;
} stop_tally;

/* Starts a daemon, and stops it while clients on old and new connections keep it busy. */
stop_tally stop_under_load(void);

#endif
