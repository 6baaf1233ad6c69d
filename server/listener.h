/* The listening socket. */
#ifndef SERVER_LISTENER_H
#define SERVER_LISTENER_H

#include "settings.h"

/* -1, after one line on standard error, if it cannot be opened. */
int listener_open(const settings *config);

int listener_port(int listener);

/* Lets no new handshake begin. Those that have begun can still be accepted. */
void listener_bar(int listener);

/* Whether a connection is waiting to be accepted. */
bool listener_has_backlog(int listener);

/* Whether a service with these settings answers /healthz. If not, one line says why. */
bool listener_is_healthy(const settings *config);

#endif
