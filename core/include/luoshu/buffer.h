/*
 * The output sink: a string that grows. Start from {0}; luoshu_buffer_free releases it.
 *
 * Running out of memory sets `failed` and turns later writes into no-ops, so a writer makes
 * all its calls and checks once at the end.
 */
#ifndef LUOSHU_BUFFER_H
#define LUOSHU_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "luoshu/export.h"

typedef struct luoshu_buffer {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
} luoshu_buffer;

LUOSHU_API void luoshu_buffer_add(luoshu_buffer *buffer, const void *bytes, size_t length);
LUOSHU_API void luoshu_buffer_add_text(luoshu_buffer *buffer, const char *text);
LUOSHU_API void luoshu_buffer_add_char(luoshu_buffer *buffer, char c);
LUOSHU_API void luoshu_buffer_add_int(luoshu_buffer *buffer, int64_t value);
LUOSHU_API void luoshu_buffer_printf(luoshu_buffer *buffer, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/*
 * Adds `count` integers with `separator` between them, each padded on the left with spaces to
 * `width`. This is the fast way to write a row of a matrix.
 */
LUOSHU_API void luoshu_buffer_add_ints(luoshu_buffer *buffer, const int64_t *values, size_t count,
                                       char separator, int width);

/* Room for `length` more bytes, or NULL. The caller writes there and then adds to `length`. */
LUOSHU_API char *luoshu_buffer_reserve(luoshu_buffer *buffer, size_t length);

/* The contents as a C string, valid until the next write. It is "" after a failure. */
LUOSHU_API const char *luoshu_buffer_text(luoshu_buffer *buffer);

LUOSHU_API void luoshu_buffer_free(luoshu_buffer *buffer);

#endif
