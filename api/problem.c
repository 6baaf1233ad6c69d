#include "call.h"

#include "en/http.def"

static const struct problem_type {
    int status;
    const char *code, *title;
} types[] = {
    [LUOSHU_BAD_PARAMETER] = {400, "bad_parameter", MSG_TITLE_BAD_PARAMETER},
    [LUOSHU_UNREADABLE_INPUT] = {400, "unreadable_input", MSG_TITLE_UNREADABLE_INPUT},
    [PROBLEM_UNAUTHORIZED] = {401, "unauthorized", MSG_TITLE_UNAUTHORIZED},
    [PROBLEM_NOT_FOUND] = {404, "not_found", MSG_TITLE_NOT_FOUND},
    [PROBLEM_METHOD_NOT_ALLOWED] = {405, "method_not_allowed", MSG_TITLE_METHOD_NOT_ALLOWED},
    [PROBLEM_NOT_ACCEPTABLE] = {406, "not_acceptable", MSG_TITLE_NOT_ACCEPTABLE},
    [PROBLEM_BODY_TOO_LARGE] = {413, "body_too_large", MSG_TITLE_BODY_TOO_LARGE},
    [PROBLEM_UNSUPPORTED_MEDIA_TYPE] = {415, "unsupported_media_type", MSG_TITLE_MEDIA_TYPE},
    [LUOSHU_NO_SUCH_SQUARE] = {422, "no_such_square", MSG_TITLE_NO_SUCH_SQUARE},
    [LUOSHU_ORDER_NOT_SUPPORTED] = {422, "order_not_supported", MSG_TITLE_ORDER_NOT_SUPPORTED},
    [LUOSHU_BAD_WALK] = {422, "bad_walk", MSG_TITLE_BAD_WALK},
    [LUOSHU_NOT_UNIQUE] = {422, "not_unique", MSG_TITLE_NOT_UNIQUE},
    [LUOSHU_LIMIT_EXCEEDED] = {422, "limit_exceeded", MSG_TITLE_LIMIT_EXCEEDED},
    [LUOSHU_TIME_LIMIT] = {422, "time_limit", MSG_TITLE_TIME_LIMIT},
    [PROBLEM_BUSY] = {503, "busy", MSG_TITLE_BUSY},
    [LUOSHU_NO_MEMORY] = {503, "busy", MSG_TITLE_BUSY},
    [PROBLEM_SHUTTING_DOWN] = {503, "shutting_down", MSG_TITLE_SHUTTING_DOWN},
    /* A client that is still there to read this was cancelled by the service's stopping. */
    [LUOSHU_CANCELLED] = {503, "shutting_down", MSG_TITLE_SHUTTING_DOWN},
};

/* A search may stop without a word, and what would help is known only here. */
static void explain_interruption(api_call *call, luoshu_status status)
{
    luoshu_error *error = &call->error;
    if (status == LUOSHU_NO_MEMORY)
        error_set(error, status, PHRASE_AND_ARGUMENTS(MSG_NO_MEMORY));
    else if (status == LUOSHU_CANCELLED)
        error_set(error, status, PHRASE_AND_ARGUMENTS(MSG_SHUTTING_DOWN));
    else if (status == LUOSHU_TIME_LIMIT &&
             (error->status != status || error->message.phrase == MSG_TIME_LIMIT))
        error_set(error, status,
                  PHRASE_AND_ARGUMENTS(MSG_TIMED_OUT, arg_int(call->service->limits.max_time)));
}

static const struct problem_type *write_problem(api_call *call, const char *key,
                                                luoshu_status status)
{
    bool is_own = call->problem != PROBLEM_NONE;
    const struct problem_type *type = &types[is_own ? (int)call->problem : (int)status];
    if (!is_own)
        explain_interruption(call, status);

    const luoshu_error *error = &call->error;
    json_writer *json = &call->json;
    json_object(json, key);
    json_phrase(json, "title", type->title);
    json_int(json, "status", type->status);
    json_message(json, "detail", &error->message);
    json_string(json, "code", type->code);
    if (error->parameter != NULL)
        json_string(json, "parameter", error->parameter);
    const int places[] = {error->line, error->row, error->col};
    static const char *const names[] = {"line", "row", "col"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (places[i] > 0)
            json_int(json, names[i], places[i]);
    if (call->solve_status != NULL)
        json_string(json, "solve_status", call->solve_status);
    json_end_object(json);
    return type;
}

static api_refusal refusal_of(const api_call *call, luoshu_status status)
{
    if (call->problem == PROBLEM_SHUTTING_DOWN || status == LUOSHU_CANCELLED)
        return API_SHUTTING_DOWN;
    return call->error.message.phrase == MSG_QUEUE_FULL ? API_QUEUE_FULL : API_MEMORY_FULL;
}

void problem_respond(api_call *call, luoshu_status status)
{
    reply_reset(call);
    api_response *response = &call->response;
    response->status = write_problem(call, NULL, status)->status;
    luoshu_buffer_add_char(&response->body, '\n');
    if (response->body.failed) {
        luoshu_buffer_free(&response->body);
        response->status = 503;
    }
    reply_header(call, "Content-Type", "application/problem+json");
    if (response->status == 503) {
        response->refusal = refusal_of(call, status);
        reply_header(call, "Retry-After", "1");
    }
    if (response->status == 401)
        reply_header(call, "WWW-Authenticate", "Bearer");
    if (response->status == 405)
        reply_header(call, "Allow", reply_allowed_methods(call->route));
}

void problem_end_stream(api_call *call, luoshu_status status)
{
    luoshu_buffer *body = &call->response.body;
    while (body->length > 0 && body->data[body->length - 1] != '\n')
        body->length--;
    reply_begin_line(call);
    write_problem(call, "error", status);
    reply_end_line(call);
}
