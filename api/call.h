/* One request on its way to a response, and all that a handler may do with it. */
#ifndef API_CALL_H
#define API_CALL_H

#include "problem.h"
#include "route.h"
#include "say.h"
#include "json/writer.h"

/* A body is either JSON, which a form becomes too, or text. See body/body.h. */
typedef struct call_body {
    bool is_open;
    struct cJSON *json;
    luoshu_input text;
    luoshu_buffer head; /* what had to be read to tell which */
    luoshu_input unread;
    uint64_t received;
} call_body;

typedef struct given_option {
    const option *option;
    option_value value;
} given_option;

struct api_call {
    /* For the handler. */
    const api_limits *limits;
    format format;
    luoshu_language language;
    bool is_post;
    double timeout;       /* in seconds */
    luoshu_budget budget; /* until the timeout; with format=ndjson, it sends progress */
    luoshu_error error;
    const char *solve_status; /* for the problem not_unique */
    luoshu_buffer *out;       /* the reply's body */
    json_writer json;         /* writes to `out` */

    /* For the frame. */
    const api_service *service;
    const route *route;
    size_t route_index;
    const api_transport *transport;
    call_body body;
    problem problem;
    api_response response;
    api_caching caching;
    const char *media_type, *seed;
    bool is_answered, is_streaming;
    uint64_t request_hash;
    char etag[48], fresh_seed[17], blamed_member[64];
    luoshu_buffer seed_header;
    const char *if_none_match;
    size_t given_count;

    /* These do not start as zeros. */
    given_option given[ROUTE_MAX_OPTIONS];
    char strings[]; /* copies of the request's target and If-None-Match */
};

/* The option's value, or its default if the request does not give it. */
const option_value *call_option(const api_call *call, const option *which);

/*
 * The request's seed, which the reply's headers then name. Without one it is a fixed seed, or if
 * `wants_fresh` a new one, which makes the reply uncacheable.
 */
const char *call_seed(api_call *call, bool wants_fresh);

/* Asks for a share of the service's memory, before allocating a megabyte or more. */
luoshu_status call_reserve(api_call *call, size_t bytes);

/* Matches the route and validates the options. The target is decoded in place. */
luoshu_status request_parse(api_call *call, const api_request *request, char *target);

/* Decodes percent escapes in place, and in a query or a form + too. Returns the new length. */
size_t percent_decode(char *text, size_t length, bool plus_is_space);

/* The best of the offered formats for an Accept header, or 0 if none is acceptable. */
format negotiate_format(const char *accept, unsigned offered);
const char *media_type_of(format of);

/*
 * Sends what has been written if that is a lot, and waits while the client is slow. A handler
 * that writes without bound calls this between rows or items, after it has read the whole body.
 */
luoshu_status reply_flush(api_call *call);

/* Sends what has been written, however little. */
luoshu_status reply_flush_now(api_call *call);

/* Begin and end the reply's JSON object. In NDJSON it is the last line's "result". */
json_writer *reply_begin(api_call *call);
luoshu_status reply_end(api_call *call);

/* Begin and end one line of NDJSON, between which comes one member: "item" or "progress". */
json_writer *reply_begin_line(api_call *call);
void reply_end_line(api_call *call);

/* Replies with a file of assets.h, or with not_found. */
luoshu_status reply_asset(api_call *call, const char *name);

static inline void reply_never_cache(api_call *call)
{
    call->caching = CACHE_NEVER;
}

/* The name is a constant, and the value must last as long as the call. */
void reply_header(api_call *call, const char *name, const char *value);

void reply_reset(api_call *call);
const char *reply_allowed_methods(const route *of);

/* Gives a successful response its status and headers. */
luoshu_status reply_finish_head(api_call *call);

/* Makes the response a 304 if the client holds it already. */
bool reply_is_not_modified(api_call *call, bool exists);

#endif
