#include "headers.h"

#include <string.h>
#include <strings.h>

/* libmicrohttpd refuses an empty value, which is what an empty seed gives. */
static bool add(struct MHD_Response *reply, const char *name, const char *value)
{
    return *value == '\0' || MHD_add_response_header(reply, name, value) == MHD_YES;
}

static bool is_listed(const char *origins, const char *origin)
{
    while (*(origins += strspn(origins, ", ")) != '\0') {
        size_t length = strcspn(origins, ", "),
               without_slash = length - (origins[length - 1] == '/');
        if (without_slash == strlen(origin) && strncasecmp(origins, origin, without_slash) == 0)
            return true;
        origins += length;
    }
    return false;
}

static bool add_cors(const char *origins, struct MHD_Connection *connection, bool is_preflight,
                     struct MHD_Response *reply)
{
    bool allows_all = strcmp(origins, "*") == 0;
    const char *origin = allows_all ? "*" : header_of(connection, "Origin");
    if (!add(reply, "Vary",
             allows_all ? "Accept, Accept-Language" : "Accept, Accept-Language, Origin"))
        return false;
    if (origin == NULL || !is_listed(origins, origin))
        return true;
    if (!add(reply, "Access-Control-Allow-Origin", origin))
        return false;
    if (!is_preflight)
        return add(reply, "Access-Control-Expose-Headers",
                   "ETag, Retry-After, X-Request-Id, Luoshu-Seed, Luoshu-Version");
    return add(reply, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS") &&
           add(reply, "Access-Control-Allow-Headers",
               "Content-Type, Authorization, Accept, Accept-Language, If-None-Match, "
               "X-Request-Id") &&
           add(reply, "Access-Control-Max-Age", "86400");
}

bool headers_add(const server *service, struct MHD_Connection *connection,
                 const api_response *response, const char *request_id, struct MHD_Response *reply)
{
    static const char *const cache_controls[] = {
        [CACHE_NEVER] = "no-store",
        [CACHE_FOR_A_DAY] = "public, max-age=86400",
        [CACHE_AND_REVALIDATE] = "no-cache",
    };
    bool is_private = response->caching == CACHE_FOR_A_DAY && service->service.token != NULL;
    for (int i = 0; i < response->header_count; i++)
        if (!add(reply, response->headers[i].name, response->headers[i].value))
            return false;
    return add(reply, "Cache-Control",
               is_private ? "private, max-age=86400" : cache_controls[response->caching]) &&
           add(reply, "X-Content-Type-Options", "nosniff") &&
           add(reply, "X-Request-Id", request_id) &&
           add_cors(service->config->cors_origins, connection,
                    response->status == MHD_HTTP_NO_CONTENT, reply) &&
           (service->state == SERVER_RUNNING || add(reply, "Connection", "close"));
}
