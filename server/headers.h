/* The headers that the server adds to the API's own: caching, CORS and the request's id. */
#ifndef SERVER_HEADERS_H
#define SERVER_HEADERS_H

#include "server.h"

/* False if memory ran out. */
bool headers_add(const server *service, struct MHD_Connection *connection,
                 const api_response *response, const char *request_id, struct MHD_Response *reply);

/* A header of the request, or NULL. */
static inline const char *header_of(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

#endif
