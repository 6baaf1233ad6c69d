/* The whole API, from the head of a request to its reply. api/direct.h shows an input's form. */
#include <cJSON.h>

#include "api/direct.h"
#include "fuzz/fuzz.h"

/* Low, so that inputs are quick and the fuzzer can pass every limit. */
static const api_limits limits = {.max_body = 1500,
                                  .max_json_body = 2000,
                                  .max_upload = 3000,
                                  .max_json_values = 500,
                                  .max_read_order = 12,
                                  .max_puzzles = 12,
                                  .max_cells = 5000,
                                  .max_order = 200,
                                  .max_picture_order = 12,
                                  .max_time = 60};

enum { CHECKS = 24 };

static bool has_type(const direct_reply *reply, const char *type)
{
    const char *header = strstr(reply->headers, "Content-Type: ");
    return header != NULL && strncmp(header + strlen("Content-Type: "), type, strlen(type)) == 0;
}

/* Requires a JSON object on each line, and returns how many there are. */
static int count_objects(const direct_reply *reply)
{
    int count = 0;
    for (const char *at = reply->body, *end = at + reply->length; at < end; at++, count++) {
        cJSON *value = cJSON_ParseWithLengthOpts(at, (size_t)(end - at), &at, false);
        promise(cJSON_IsObject(value) && *at == '\n');
        cJSON_Delete(value);
    }
    return count;
}

static void check_body(const direct_reply *reply)
{
    promise(strlen(reply->body) == reply->length && is_utf8(reply->body, reply->length));
    promise(has_type(reply, "application/problem+json") == (reply->status >= 400));
    if (reply->status >= 400 || has_type(reply, "application/json"))
        promise(count_objects(reply) == 1);
    else if (has_type(reply, "application/x-ndjson"))
        count_objects(reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    direct_request request = {.text = (const char *)data,
                              .length = size,
                              .limits = limits,
                              .piece = size % 2 * piece_for(size),
                              .checks = CHECKS};
    direct_reply reply = direct_call(&request);
    promise(reply.status >= 200);
    promise(reply.status < 500 || (reply.status == 503 && reply.was_cancelled));
    for (const char *at = reply.headers; *at != '\0'; at++)
        promise((*at >= ' ' && *at <= '~') || *at == '\n');
    if (reply.is_whole)
        check_body(&reply);
    direct_free(&reply);
    return 0;
}
