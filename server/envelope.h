/*
 * libmicrohttpd's response object, which a connection keeps from one small reply to the next.
 *
 * Making one with its headers takes some thirty allocations, and longer than solving a sudoku. Its
 * length is fixed, so it serves again when the next reply is as long, as it is for most clients
 * that call one route in a loop. Then only the body and the headers that differ are replaced.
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

/* Start from {0}. */
typedef struct envelope {
    struct MHD_Response *reply;
    char *body; /* the reply's own, as are the headers' values */
    size_t length;
    header_list headers;
} envelope;

/*
 * A reply that the envelope owns, with a copy of a body that is not empty; or NULL if memory ran
 * out. Whatever it gave before must have been sent.
 */
struct MHD_Response *envelope_fill(envelope *kept, const header_list *headers,
                                   const luoshu_buffer *body);

void envelope_discard(envelope *kept);

#endif
