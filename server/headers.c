#include "headers.h"

#include <string.h>
#include <strings.h>

static enum MHD_Result take_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   size_t length, const char *value, size_t value_length)
{
    (void)kind, (void)value_length;
    request_headers *found = context;
#define IS(wanted) (length == strlen(wanted) && strcasecmp(name, wanted) == 0)
    const char **place = IS("Accept")            ? &found->accept
                         : IS("Accept-Language") ? &found->accept_language
                         : IS("Authorization")   ? &found->authorization
                         : IS("Content-Length")  ? &found->content_length
                         : IS("Content-Type")    ? &found->content_type
                         : IS("Expect")          ? &found->expect
                         : IS("If-None-Match")   ? &found->if_none_match
                         : IS("Origin")          ? &found->origin
                         : IS("X-Request-Id")    ? &found->request_id
                                                 : NULL;
#undef IS
    if (place != NULL && *place == NULL)
        *place = value;
    return MHD_YES;
}

void headers_read(struct MHD_Connection *connection, request_headers *found)
{
    *found = (request_headers){0};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, take_header, found);
}

/* libmicrohttpd refuses an empty value, which is what an empty seed gives. */
static void add(header_list *list, const char *name, const char *value)
{
    if (*value != '\0')
        list->items[list->count++] = (header){name, value};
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

static void add_cors(header_list *list, const char *origins, const char *origin, bool is_preflight)
{
    bool allows_all = strcmp(origins, "*") == 0;
    add(list, "Vary", allows_all ? "Accept, Accept-Language" : "Accept, Accept-Language, Origin");
    if (!allows_all && (origin == NULL || !is_listed(origins, origin)))
        return;
    add(list, "Access-Control-Allow-Origin", allows_all ? "*" : origin);
    if (!is_preflight) {
        add(list, "Access-Control-Expose-Headers",
            "ETag, Retry-After, X-Request-Id, Luoshu-Seed, Luoshu-Version");
        return;
    }
    add(list, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS");
    add(list, "Access-Control-Allow-Headers",
        "Content-Type, Authorization, Accept, Accept-Language, If-None-Match, X-Request-Id");
    add(list, "Access-Control-Max-Age", "86400");
}

static const char *cache_control_of(api_caching caching, bool has_token)
{
    if (caching == CACHE_FOR_A_DAY)
        return has_token ? "private, max-age=86400" : "public, max-age=86400";
    return caching == CACHE_AND_REVALIDATE ? "no-cache" : "no-store";
}

void headers_list(const server *service, const api_response *response, const char *origin,
                  const char *request_id, header_list *list)
{
    list->count = 0;
    add(list, "X-Content-Type-Options", "nosniff");
    add_cors(list, service->config->cors_origins, origin, response->status == MHD_HTTP_NO_CONTENT);
    add(list, "Cache-Control", cache_control_of(response->caching, service->service.token != NULL));
    for (int i = 0; i < response->header_count; i++)
        add(list, response->headers[i].name, response->headers[i].value);
    add(list, "X-Request-Id", request_id);
    if (service->state != SERVER_RUNNING)
        add(list, "Connection", "close");
}
