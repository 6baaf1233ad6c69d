/*
 * Text for the readers, in memory or still arriving. It may be UTF-8 or UTF-16, with or without a
 * byte order mark, and with any kind of line end.
 */
#ifndef LUOSHU_INPUT_H
#define LUOSHU_INPUT_H

#include "luoshu/error.h"

typedef struct luoshu_input {
    const char *bytes; /* the text, or its beginning */
    size_t length;
    /* If not NULL, gives the rest a piece at a time. A length of 0 is the end. */
    luoshu_status (*read)(void *context, char *piece, size_t capacity, size_t *length,
                          luoshu_error *error);
    void *context;
} luoshu_input;

/* Adds the whole input to `out` as UTF-8, without its byte order mark. */
LUOSHU_API luoshu_status luoshu_input_decode(const luoshu_input *input, luoshu_buffer *out,
                                             luoshu_error *error);

#endif
