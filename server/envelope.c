#include "envelope.h"

#include <stdlib.h>
#include <string.h>

void envelope_discard(envelope *kept)
{
    if (kept->reply != NULL)
        MHD_destroy_response(kept->reply);
    *kept = (envelope){0};
}

static bool renew(envelope *kept, size_t length)
{
    envelope_discard(kept);
    char *body = malloc(length);
    struct MHD_Response *reply =
        body != NULL ? MHD_create_response_from_buffer(length, body, MHD_RESPMEM_MUST_FREE) : NULL;
    if (reply == NULL) {
        free(body);
        return false;
    }
    *kept = (envelope){.reply = reply, .body = body, .length = length};
    return true;
}

static bool is_same(header a, header b)
{
    return a.name == b.name && strcmp(a.value, b.value) == 0;
}

/* Headers go out in the order of their adding, so all after the first difference are replaced. */
static bool replace_headers(envelope *kept, const header_list *wanted)
{
    header *present = kept->headers.items;
    int alike = 0, *count = &kept->headers.count;
    while (alike < *count && alike < wanted->count && is_same(present[alike], wanted->items[alike]))
        alike++;
    for (; *count > alike; --*count)
        MHD_del_response_header(kept->reply, present[*count - 1].name, present[*count - 1].value);
    for (; *count < wanted->count; ++*count) {
        header next = wanted->items[*count];
        if (MHD_add_response_header(kept->reply, next.name, next.value) != MHD_YES)
            return false;
        present[*count] = (header){next.name, MHD_get_response_header(kept->reply, next.name)};
    }
    return true;
}

struct MHD_Response *envelope_fill(envelope *kept, const header_list *headers,
                                   const luoshu_buffer *body)
{
    bool fits = kept->reply != NULL && kept->length == body->length;
    if (!fits && !renew(kept, body->length))
        return NULL;
    memcpy(kept->body, body->data, body->length);
    return replace_headers(kept, headers) ? kept->reply : NULL;
}
