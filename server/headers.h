/* The headers that the server reads, and those that it adds to the API's own. */
#ifndef SERVER_HEADERS_H
#define SERVER_HEADERS_H

#include "envelope.h"
#include "server.h"

/* NULL for one that is absent, and the first of one that is repeated. */
typedef struct request_headers {
    const char *accept, *accept_language, *authorization, *content_length, *content_type;
    const char *expect, *if_none_match, *origin, *request_id;
} request_headers;

/* They last as long as the request. */
void headers_read(struct MHD_Connection *connection, request_headers *found);

/*
 * The API's headers, with those for caching, CORS and the request's id. The ones that change most
 * from reply to reply come last.
 */
void headers_list(const server *service, const api_response *response, const char *origin,
                  const char *request_id, header_list *list);

#endif
