/* Turns an input into UTF-8, a piece at a time. */
#ifndef BASE_DECODER_H
#define BASE_DECODER_H

#include "luoshu/input.h"

typedef enum encoding {
    ENCODING_UNKNOWN,
    ENCODING_UTF8,
    ENCODING_UTF16LE,
    ENCODING_UTF16BE
} encoding;

/* Start from {.input = ...}. */
typedef struct decoder {
    luoshu_input input;
    encoding encoding;
    luoshu_buffer raw; /* bytes read but not yet converted */
    bool ended;
} decoder;

/* Adds the next piece to `out`, or sets `ended`. */
luoshu_status decoder_next(decoder *source, luoshu_buffer *out, luoshu_error *error);
void decoder_free(decoder *source);

#endif
