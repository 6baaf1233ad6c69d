/* The life of a call. */
#include "call.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>

#include "api_hash.h"
#include "body/body.h"

#include "en/http.def"

static void answer_from_head(api_call *call, const api_request *request)
{
    /* The same request to the same version gives the same bytes, so it can name its own reply. */
    uint64_t hash = hash_text(hash_text(HASH_START, luoshu_version()), request->target);
    luoshu_status status = request_parse(call, request, call->strings);
    call->request_hash = hash_byte(hash_byte(hash, call->language), call->format);
    call->is_answered = true;
    if (status != LUOSHU_OK) {
        problem_respond(call, status);
        return;
    }
    reply_reset(call);
    if (strcmp(request->method, "OPTIONS") == 0) {
        call->response.status = 204;
        reply_header(call, "Allow", reply_allowed_methods(call->route));
        return;
    }
    call->is_answered = false;
}

api_call *api_open(const api_service *service, const api_request *request)
{
    const char *tags = request->if_none_match != NULL ? request->if_none_match : "";
    size_t target_size = strlen(request->target) + 1, tags_size = strlen(tags) + 1;
    api_call *call = malloc(sizeof *call + target_size + tags_size);
    if (call == NULL)
        return NULL;
    memset(call, 0, offsetof(api_call, given));
    memcpy(call->strings, request->target, target_size);
    call->if_none_match = memcpy(call->strings + target_size, tags, tags_size);
    call->service = service;
    call->limits = &service->limits;
    call->out = &call->response.body;
    answer_from_head(call, request);
    return call;
}

void api_close(api_call *call)
{
    if (call == NULL)
        return;
    luoshu_buffer_free(&call->response.body);
    luoshu_buffer_free(&call->seed_header);
    free(call);
}

bool api_is_answered(const api_call *call)
{
    return call->is_answered;
}

bool api_wants_body(const api_call *call)
{
    return call->is_post && !call->is_answered;
}

api_response *api_response_of(api_call *call)
{
    return &call->response;
}

const char *api_pattern_of(const api_call *call)
{
    return api_pattern_at(call->route_index);
}

size_t api_route_of(const api_call *call)
{
    return call->route_index;
}

const char *api_pattern_at(size_t index)
{
    return route_at(index) != NULL ? route_at(index)->path : NULL;
}

static void send_progress(void *listener, const luoshu_progress *progress)
{
    api_call *call = listener;
    json_writer *json = reply_begin_line(call);
    json_object(json, "progress");
    json_double(json, "fraction", progress->fraction);
    if (progress->has_estimate) {
        json_double(json, "estimate", progress->estimate);
        json_double(json, "standard_error", progress->standard_error);
    }
    json_end_object(json);
    reply_end_line(call);
    /* If the client has left, the search learns of it from its budget. */
    (void)reply_flush_now(call);
}

static void start_afresh(api_call *call, const api_transport *transport)
{
    reply_reset(call);
    call->transport = transport;
    call->problem = PROBLEM_NONE;
    call->error.status = LUOSHU_OK;
    call->solve_status = call->seed = NULL;
    call->is_streaming = false;
    call->media_type = media_type_of(call->format);
    call->caching = call->is_post || call->route->is_volatile ? CACHE_NEVER : CACHE_FOR_A_DAY;
    call->etag[0] = '\0';
    call->budget =
        (luoshu_budget){.deadline = luoshu_now() + call->timeout,
                        .host = &transport->host,
                        .on_progress = call->format == FORMAT_NDJSON ? send_progress : NULL,
                        .listener = call};
}

static luoshu_status run_handler(api_call *call)
{
    if (call->route->formats != 0 && reply_is_not_modified(call, false))
        return LUOSHU_OK;
    luoshu_status status = call->route->handle(call);
    body_close(call);
    TRY(status);
    if (call->out->failed)
        return LUOSHU_NO_MEMORY;
    if (!call->is_streaming && !reply_is_not_modified(call, true))
        TRY(reply_finish_head(call));
    return LUOSHU_OK;
}

bool api_run(api_call *call, const api_transport *transport)
{
    start_afresh(call, transport);
    luoshu_status status = run_handler(call);
    if (status == LUOSHU_OK)
        return true;
    if (!call->is_streaming) {
        problem_respond(call, status);
        return true;
    }
    if (call->format == FORMAT_NDJSON)
        problem_end_stream(call, status);
    return call->format == FORMAT_NDJSON && !call->out->failed;
}

void api_refuse(api_call *call, api_refusal refusal)
{
    static const struct {
        problem kind;
        const char *phrase;
    } refusals[] = {
        [API_QUEUE_FULL] = {PROBLEM_BUSY, MSG_QUEUE_FULL},
        [API_MEMORY_FULL] = {PROBLEM_BUSY, MSG_MEMORY_FULL},
        [API_SHUTTING_DOWN] = {PROBLEM_SHUTTING_DOWN, MSG_SHUTTING_DOWN},
    };
    problem_respond(call, REFUSE(call, refusals[refusal].kind, refusals[refusal].phrase));
    call->is_answered = true;
}

const option_value *call_option(const api_call *call, const option *which)
{
    static const option_value absent;
    for (size_t i = 0; i < call->given_count; i++)
        if (call->given[i].option == which)
            return &call->given[i].value;
    return which->fallback != NULL ? which->fallback : &absent;
}

const char *call_seed(api_call *call, bool wants_fresh)
{
    const option_value *given = call_option(call, &OPTION_SEED);
    if (given->given || !wants_fresh)
        return call->seed = given->given ? given->text : "luoshu";
    uint64_t bits;
    if (getrandom(&bits, sizeof bits, GRND_NONBLOCK) != sizeof bits)
        bits = (uint64_t)(luoshu_now() * 1e9);
    snprintf(call->fresh_seed, sizeof call->fresh_seed, "%016" PRIx64, bits);
    reply_never_cache(call);
    return call->seed = call->fresh_seed;
}

luoshu_status call_reserve(api_call *call, size_t bytes)
{
    if (call->transport->reserve(call->transport->host.context, bytes))
        return LUOSHU_OK;
    return REFUSE(call, PROBLEM_BUSY, MSG_MEMORY_FULL);
}
