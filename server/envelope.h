/*
 * libmicrohttpd's response objects, which a thread keeps from one small reply to the next.
 *
 * Making one with its headers takes some thirty allocations, and longer than solving a sudoku. Its
 * length is fixed, so it serves again for a reply that is as long, as most replies of a busy route
 * are. Then only the body and the headers that differ are replaced.
 */
#ifndef SERVER_ENVELOPE_H
#define SERVER_ENVELOPE_H

#include <microhttpd.h>

#include "api.h"

enum { MAX_HEADERS = API_MAX_HEADERS + 9, ENVELOPE_MAX_BYTES = 4096 };

typedef struct header {
    const char *name; /* a constant, which no list has twice */
    const char *value;
} header;

typedef struct header_list {
    header items[MAX_HEADERS];
    int count;
} header_list;

typedef struct envelope {
    struct MHD_Response *reply;
    char *body; /* the reply's own, as are the headers' values */
    size_t length;
    header_list headers;
} envelope;

/* A reply with a copy of a body that is not empty, or NULL if memory ran out. */
envelope *envelope_take(const header_list *headers, const luoshu_buffer *body);

/* Once its request has ended. It may be NULL. */
void envelope_give_back(envelope *used);

#endif
