/* Counts of requests, and their text for Prometheus. No label comes from a client. */
#ifndef SERVER_METRICS_H
#define SERVER_METRICS_H

#include "api.h"

typedef struct route_metrics route_metrics;

/* A row for each route, and one for the paths that match none. NULL if memory ran out. Free it. */
route_metrics *metrics_create(void);

/* The status of a request whose client left before the reply began, as in nginx. */
enum { STATUS_CLIENT_LEFT = 499 };

/* What became of one request. */
typedef struct outcome {
    size_t route;
    int status;
    api_refusal refusal;
    double seconds;
} outcome;

void metrics_count(route_metrics *routes, const outcome *request);

/* `context` is the server. */
void metrics_write(void *context, luoshu_buffer *out);

#endif
