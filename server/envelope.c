#include "envelope.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { SHELF_PLACES = 32 };

/* The envelopes that are not in use, each at its length modulo the number of places. */
static _Thread_local envelope *shelf[SHELF_PLACES];

static pthread_once_t key_once = PTHREAD_ONCE_INIT;
static pthread_key_t shelf_key; /* only so that a thread's end clears its shelf */
static bool has_key;

static void discard(envelope *old)
{
    if (old != NULL)
        MHD_destroy_response(old->reply);
    free(old);
}

static void clear_shelf(void *unused)
{
    (void)unused;
    for (size_t place = 0; place < SHELF_PLACES; place++)
        discard(shelf[place]);
}

static void create_key(void)
{
    has_key = pthread_key_create(&shelf_key, clear_shelf) == 0;
}

static envelope *create(size_t length)
{
    pthread_once(&key_once, create_key);
    if (has_key)
        pthread_setspecific(shelf_key, (void *)shelf);
    envelope *made = malloc(sizeof *made);
    char *body = made != NULL ? malloc(length) : NULL;
    struct MHD_Response *reply =
        body != NULL ? MHD_create_response_from_buffer(length, body, MHD_RESPMEM_MUST_FREE) : NULL;
    if (reply == NULL) {
        free(body);
        free(made);
        return NULL;
    }
    *made = (envelope){.reply = reply, .body = body, .length = length};
    return made;
}

/*
 * Gives a header the wanted value, if that is as long as the one that it has. libmicrohttpd, from
 * 0.9.75 to 1.0.10 at least, keeps a copy of each value, shows where, and reads it for every reply.
 * This skips its check for line ends: what a client puts in a value is encoded or filtered before.
 */
static bool overwrite(header present, header wanted)
{
    if (present.name != wanted.name)
        return false;
    if (strcmp(present.value, wanted.value) == 0)
        return true;
    size_t length = strlen(present.value);
    if (strlen(wanted.value) != length)
        return false;
    memcpy((char *)present.value, wanted.value, length);
    return true;
}

/* Headers go out in the order of their adding, so all from the first misfit on are replaced. */
static bool replace_headers(envelope *kept, const header_list *wanted)
{
    header *present = kept->headers.items;
    int alike = 0, *count = &kept->headers.count;
    while (alike < *count && alike < wanted->count &&
           overwrite(present[alike], wanted->items[alike]))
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

envelope *envelope_take(const header_list *headers, const luoshu_buffer *body)
{
    envelope **place = &shelf[body->length % SHELF_PLACES], *taken = *place;
    if (taken != NULL && taken->length == body->length)
        *place = NULL;
    else
        taken = create(body->length);
    if (taken == NULL || !replace_headers(taken, headers)) {
        discard(taken);
        return NULL;
    }
    memcpy(taken->body, body->data, body->length);
    return taken;
}

void envelope_give_back(envelope *used)
{
    if (used == NULL)
        return;
    envelope **place = &shelf[used->length % SHELF_PLACES];
    discard(*place);
    *place = used;
}
