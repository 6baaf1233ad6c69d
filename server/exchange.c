#include "exchange.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "headers.h"
#include "job.h"
#include "log.h"

enum {
    INLINE_BODY_BYTES = 16 * 1024, /* a larger body goes straight to a worker */
    GATHERED_BYTES = 1024 * 1024,  /* and one larger than this is passed on as it arrives */
    UNCOUNTED_BYTES = 16 * 1024,   /* a reply this small is part of its connection's cost */
    STREAM_BLOCK_BYTES = 32 * 1024,
    LONGEST_ID = 64
};

_Static_assert((int)CACHE_PLACE_BYTES <= (int)UNCOUNTED_BYTES, "a cached reply is never refused");

/* How long a call may run on the connection's thread, where it holds up other connections. */
static const double INLINE_SECONDS = 0.0005;

typedef struct exchange {
    server *service;
    struct MHD_Connection *connection;
    client *client;
    cache_visit cache;
    api_call *call; /* none if the cache has the reply; the job's, once there is one */
    job *job;
    envelope *envelope;
    luoshu_buffer body;
    uint64_t received;
    size_t reserved;
    double started, inline_until;
    bool is_heavy;
    bool ends_by_closing; /* a stream in HTTP/1.0 has neither a length nor chunks */
    outcome outcome;
    const char *origin;
    char method[12], id[LONGEST_ID + 1];
    char target[];
} exchange;

void *exchange_begin(void *context, const char *target, struct MHD_Connection *connection)
{
    size_t size = strlen(target) + 1;
    client *peer = client_of(connection);
    exchange *current = peer != NULL ? malloc(sizeof *current + size) : NULL;
    if (current == NULL)
        return NULL;
    *current = (exchange){
        .service = context, .connection = connection, .client = peer, .started = luoshu_now()};
    memcpy(current->target, target, size);
    client_set_busy(peer, true, current->started);
    current->service->requests++;
    return current;
}

static void record(exchange *current, bool is_complete)
{
    server *service = current->service;
    api_refusal refusal = current->outcome.refusal;
    if (refusal == API_QUEUE_FULL || refusal == API_MEMORY_FULL)
        service->refusals++;
    metrics_count(service->metrics, &current->outcome);
    log_request(service->config, &(log_entry){current->id, current->method, current->target,
                                              &current->outcome, is_complete});
}

static bool has_head(const exchange *current)
{
    return current->call != NULL || current->cache.found != NULL;
}

void exchange_end(void *context, struct MHD_Connection *connection, void **state,
                  enum MHD_RequestTerminationCode reason)
{
    (void)connection;
    server *service = context;
    exchange *current = *state;
    if (current == NULL)
        return;
    double now = luoshu_now();
    client_set_busy(current->client, false, now);
    current->outcome.seconds = now - current->started;
    bool is_complete = reason == MHD_REQUEST_TERMINATED_COMPLETED_OK;
    if (has_head(current))
        record(current, is_complete);
    if (!is_complete && current->ends_by_closing)
        client_reset(current->client);
    if (current->job != NULL)
        job_abandon(current->job);
    else
        api_close(current->call);
    cache_release(current->cache.found);
    envelope_give_back(current->envelope);
    luoshu_buffer_free(&current->body);
    server_release(service, &current->reserved);
    service->requests--;
    free(current);
    *state = NULL;
}

static struct MHD_Response *create_reply(const exchange *current, const api_response *response,
                                         bool is_stream)
{
    if (!is_stream)
        /* The call or the cached reply outlives the sending, so the body need not be copied. */
        return MHD_create_response_from_buffer(response->body.length, response->body.data,
                                               MHD_RESPMEM_PERSISTENT);
    struct MHD_Response *reply = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, STREAM_BLOCK_BYTES, job_read, current->job, NULL);
    /* Before 1.0, libmicrohttpd ends a chunked reply to HEAD with a stray chunk. */
    if (reply != NULL && strcmp(current->method, "HEAD") == 0)
        MHD_set_response_options(reply, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
    return reply;
}

static enum MHD_Result queue_reply(exchange *current, const api_response *response, bool is_stream)
{
    header_list headers;
    headers_list(current->service, response, current->origin, current->id, &headers);
    unsigned status = (unsigned)response->status;
    /* A stop adds Connection, which libmicrohttpd edits in place and an envelope cannot replace. */
    bool is_running = current->service->state == SERVER_RUNNING;
    bool is_small = response->body.length > 0 && response->body.length <= ENVELOPE_MAX_BYTES;
    if (is_running && is_small && !is_stream) {
        current->envelope = envelope_take(&headers, &response->body);
        return current->envelope != NULL
                   ? MHD_queue_response(current->connection, status, current->envelope->reply)
                   : MHD_NO;
    }
    struct MHD_Response *reply = create_reply(current, response, is_stream);
    if (reply == NULL)
        return MHD_NO;
    enum MHD_Result result = MHD_YES;
    for (int i = 0; i < headers.count && result == MHD_YES; i++)
        result = MHD_add_response_header(reply, headers.items[i].name, headers.items[i].value);
    if (result == MHD_YES)
        result = MHD_queue_response(current->connection, status, reply);
    MHD_destroy_response(reply);
    return result;
}

static enum MHD_Result respond(exchange *current, const api_response *response, bool is_stream)
{
    /* A whole reply stays in memory for as long as its client takes to read it. */
    if (!is_stream && response->body.length > UNCOUNTED_BYTES &&
        !server_reserve(current->service, response->body.length, &current->reserved))
        api_refuse(current->call, API_MEMORY_FULL);
    if (!is_stream && current->cache.found == NULL)
        cache_offer(current->service->cache, &current->cache, current->outcome.route, response);
    client_credit_ahead(current->client, is_stream ? 0 : response->body.length);
    current->outcome.status = response->status;
    current->outcome.refusal = response->refusal;
    return queue_reply(current, response, is_stream);
}

/* A proxy's id is kept, if it is harmless in a header and a log. */
static void choose_id(exchange *current, const char *given)
{
    static const char harmless[] =
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_.";
    size_t length = given != NULL ? strspn(given, harmless) : 0;
    if (length > 0 && length <= LONGEST_ID && given[length] == '\0') {
        memcpy(current->id, given, length);
        return;
    }
    uint64_t number = current->service->next_request_id++;
    for (int digit = 15; digit >= 0; digit--, number >>= 4)
        current->id[digit] = harmless[number & 15];
}

/* A refused body is read and dropped up to this size, since a client that is sending is not
 * listening. */
static uint64_t most_to_discard(const exchange *current)
{
    const api_limits *limits = &current->service->config->limits;
    return (uint64_t)(2 * limits->max_upload + limits->max_json_body + limits->max_body);
}

static enum MHD_Result take_head(exchange *current, const char *method)
{
    request_headers given;
    headers_read(current->connection, &given);
    api_request request = {
        .method = method,
        .target = current->target,
        .accept = given.accept,
        .accept_language = given.accept_language,
        .content_type = given.content_type,
        .if_none_match = given.if_none_match,
        .authorization = given.authorization,
        .content_length =
            given.content_length != NULL ? strtoull(given.content_length, NULL, 10) : 0,
    };
    memcpy(current->method, method, strnlen(method, sizeof current->method - 1));
    current->origin = given.origin;
    choose_id(current, given.request_id);
    current->outcome.status = STATUS_CLIENT_LEFT;
    cache_look_up(current->service->cache, &request, &current->cache);
    if (current->cache.found != NULL) {
        current->outcome.route = current->cache.found->route;
        return MHD_YES;
    }
    current->call = api_open(&current->service->service, &request);
    if (current->call == NULL)
        return MHD_NO;
    current->outcome.route = api_route_of(current->call);
    /* Replying now closes the connection, so it is only for a body that need not be sent. */
    if (api_is_answered(current->call) &&
        (request.content_length > most_to_discard(current) || given.expect != NULL))
        return respond(current, api_response_of(current->call), false);
    return MHD_YES;
}

static bool reserve(void *context, size_t bytes)
{
    exchange *current = context;
    return server_reserve(current->service, bytes, &current->reserved);
}

/* The job reserves for itself, so what the body and a try inline have reserved goes back. */
static void hand_over(exchange *current, bool body_is_whole)
{
    server_release(current->service, &current->reserved);
    current->job = job_start(current->service, current->connection, current->call, &current->body,
                             body_is_whole);
    luoshu_buffer_free(&current->body);
}

/* The rest of the body may be long in coming, and others can use the memory meanwhile. */
static void refuse_body(exchange *current)
{
    luoshu_buffer_free(&current->body);
    server_release(current->service, &current->reserved);
    api_refuse(current->call, API_MEMORY_FULL);
}

static void gather(exchange *current, const char *piece, size_t length)
{
    bool has_room = reserve(current, 2 * length);
    if (has_room)
        luoshu_buffer_add(&current->body, piece, length);
    if (!has_room || current->body.failed)
        refuse_body(current);
    else if (current->body.length > GATHERED_BYTES)
        hand_over(current, false);
}

static enum MHD_Result take_piece(exchange *current, const char *piece, size_t *length)
{
    if (current->job != NULL && !job_feed(current->job, piece, *length))
        return MHD_YES;
    if (current->job == NULL && current->call != NULL && api_wants_body(current->call))
        gather(current, piece, *length);
    client_credit(current->client, *length);
    current->received += *length;
    *length = 0;
    return current->received <= most_to_discard(current) ? MHD_YES : MHD_NO;
}

static bool may_continue_inline(void *context, double deadline)
{
    (void)deadline;
    exchange *current = context;
    double now = luoshu_now();
    if (current->inline_until == 0) /* most calls end before they ask, and need no clock */
        current->inline_until = now + INLINE_SECONDS;
    current->is_heavy |= now > current->inline_until;
    return !current->is_heavy;
}

static luoshu_status refuse_to_stream(void *context, api_response *response)
{
    (void)response;
    exchange *current = context;
    current->is_heavy = true;
    return LUOSHU_CANCELLED;
}

/* Handing a call to a worker costs more than most calls do. False if this one turns out heavy. */
static bool try_inline(exchange *current)
{
    if (current->body.length > INLINE_BODY_BYTES)
        return false;
    api_transport transport = {
        .host = {.may_continue = may_continue_inline, .context = current},
        .body = {.bytes = current->body.data, .length = current->body.length},
        .send = refuse_to_stream,
        .reserve = reserve,
    };
    api_run(current->call, &transport);
    return !current->is_heavy;
}

static enum MHD_Result take_end(exchange *current, const char *version)
{
    if (current->cache.found != NULL)
        return respond(current, &current->cache.found->response, false);
    if (current->job == NULL && !api_is_answered(current->call) && !try_inline(current))
        hand_over(current, true);
    if (current->job == NULL)
        return respond(current, api_response_of(current->call), false);
    bool is_stream;
    const api_response *response = job_response(current->job, &is_stream);
    current->ends_by_closing = is_stream && strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    return response != NULL ? respond(current, response, is_stream) : MHD_YES;
}

enum MHD_Result exchange_continue(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *piece, size_t *length, void **state)
{
    (void)context, (void)connection, (void)path;
    exchange *current = *state;
    if (current == NULL)
        return MHD_NO;
    if (!has_head(current))
        return take_head(current, method);
    return *length > 0 ? take_piece(current, piece, length) : take_end(current, version);
}
