/* A text that arrives in pieces, as a slow upload does. */
#ifndef API_TRICKLE_H
#define API_TRICKLE_H

#include <string.h>

#include "luoshu/input.h"

typedef struct trickle {
    const char *bytes; /* those still to come */
    size_t length;
    size_t piece; /* 0 for a text that is all there from the start */
} trickle;

static inline luoshu_status trickle_read(void *context, char *piece, size_t capacity,
                                         size_t *length, luoshu_error *error)
{
    (void)error;
    trickle *rest = context;
    size_t most = rest->piece < capacity ? rest->piece : capacity;
    *length = rest->length < most ? rest->length : most;
    memcpy(piece, rest->bytes, *length);
    rest->bytes += *length;
    rest->length -= *length;
    return LUOSHU_OK;
}

static inline luoshu_input trickle_input(trickle *text)
{
    if (text->piece == 0)
        return (luoshu_input){.bytes = text->bytes, .length = text->length};
    return (luoshu_input){.read = trickle_read, .context = text};
}

#endif
