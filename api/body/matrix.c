/* A square in a body. */
#include <math.h>
#include <stdlib.h>

#include "body/body.h"

#include "en/http.def"
#include "en/input.def"

/* What the reader holds for a cell, and the verifier's copies: hashed, scaled, and as a bignum. */
enum { CELL_BYTES = 9, HASHED_BYTES = 6, SCALED_BYTES = 8, BIG_BYTES = 64 };

/* The most that the core spends on a square's long numbers, as text and again as bignums. */
enum { MOST_DIGIT_BYTES = 64 << 20 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* A text that reserves memory for its cells before the reader sees them. */
typedef struct metered_text {
    api_call *call;
    const luoshu_input *source;
    size_t cells_left; /* before the reader gives up */
} metered_text;

/* In runs of a fixed length, which compilers turn into vector operations. */
static size_t count_non_digits(const char *text, size_t length)
{
    enum { RUN = 128 };
    size_t count = 0, at = 0;
    for (; at + RUN <= length; at += RUN) {
        uint8_t in_run = 0;
        for (size_t i = 0; i < RUN; i++)
            in_run += (uint8_t)(text[at + i] - '0') > 9;
        count += in_run;
    }
    for (; at < length; at++)
        count += (uint8_t)(text[at] - '0') > 9;
    return count;
}

/* Each cell takes a separator or a letter, at the least. */
static luoshu_status reserve_cells(metered_text *text, const char *piece, size_t length)
{
    size_t cells = smaller(count_non_digits(piece, length), text->cells_left);
    text->cells_left -= cells;
    return call_reserve(text->call, cells * CELL_BYTES);
}

static luoshu_status read_metered(void *context, char *piece, size_t capacity, size_t *length,
                                  luoshu_error *error)
{
    metered_text *text = context;
    TRY(text->source->read(text->source->context, piece, capacity, length, error));
    return reserve_cells(text, piece, *length);
}

static luoshu_status refuse_order(api_call *call)
{
    return FAIL(&call->error, LUOSHU_LIMIT_EXCEEDED, MSG_READ_ORDER_LIMIT,
                arg_int(call->limits->max_read_order));
}

static luoshu_status read_text(api_call *call, const luoshu_input *text, luoshu_matrix **matrix)
{
    size_t side = (size_t)call->limits->max_read_order + 2; /* with labels */
    metered_text metered = {call, text, side * side};
    TRY(reserve_cells(&metered, text->bytes, text->length));
    luoshu_input input = {text->bytes, text->length, text->read != NULL ? read_metered : NULL,
                          &metered};
    luoshu_status status = luoshu_matrix_read(&input, (int)call->limits->max_read_order,
                                              &call->budget, matrix, &call->error);
    bool is_too_large =
        status == LUOSHU_LIMIT_EXCEEDED && call->error.message.phrase == MSG_SQUARE_TOO_LARGE;
    return is_too_large ? refuse_order(call) : status;
}

static luoshu_status read_lines(api_call *call, const cJSON *value, luoshu_matrix **matrix)
{
    luoshu_buffer lines = {0};
    luoshu_status status = lines_from_json(value, &lines);
    if (status == LUOSHU_OK)
        status =
            read_text(call, &(luoshu_input){.bytes = lines.data, .length = lines.length}, matrix);
    luoshu_buffer_free(&lines);
    return status;
}

/* Whether a flat array is of rows, like ["8 1 6", ...] or ["SATOR", ...], and not of cells. */
static bool is_of_lines(const cell_texts *texts)
{
    const char *first = texts->rows == 0 && texts->count > 1 ? texts->cells[0] : NULL;
    if (first == NULL)
        return false;
    size_t characters = 0, separators = 0;
    for (const char *at = first; *at != '\0'; at++) {
        characters += ((unsigned char)*at & 0xc0) != 0x80;
        separators += strchr(" ,;\t|", *at) != NULL;
    }
    return separators + 1 >= texts->count ||
           (characters == texts->count && strpbrk(first, "0123456789") == NULL);
}

static luoshu_status read_cells(api_call *call, const cJSON *array, const cell_texts *texts,
                                luoshu_matrix **matrix)
{
    if (is_of_lines(texts))
        return read_lines(call, array, matrix);
    size_t order = (size_t)lround(sqrt((double)texts->count));
    if (order * order != texts->count)
        return FAIL(&call->error, LUOSHU_UNREADABLE_INPUT, MSG_SQUARE_LIST_LENGTH,
                    arg_int((int64_t)texts->count));
    if (order > (size_t)call->limits->max_read_order)
        return refuse_order(call);
    TRY(call_reserve(call, texts->count * CELL_BYTES));
    return luoshu_matrix_from_texts((int)order, texts->cells, &call->budget, matrix, &call->error);
}

static luoshu_status read_body(api_call *call, luoshu_matrix **matrix)
{
    TRY(body_open(call));
    if (call->body.json == NULL)
        return read_text(call, &call->body.text, matrix);

    const cJSON *value = body_member(call, "square");
    value = value != NULL ? value : body_member(call, "cells");
    if (cJSON_IsString(value))
        return read_lines(call, value, matrix);
    if (!cJSON_IsArray(value))
        return FAIL(&call->error, LUOSHU_UNREADABLE_INPUT, MSG_NO_SQUARE);
    cell_texts texts;
    luoshu_status status = cell_texts_from_json(call, value, &texts);
    if (status == LUOSHU_OK)
        status = read_cells(call, value, &texts, matrix);
    free((void *)texts.cells);
    return status;
}

/* The text's own bytes were reserved as they came. What the square has not kept of them is free. */
static luoshu_status reserve_for_checks(api_call *call, const luoshu_matrix *matrix)
{
    size_t order = (size_t)luoshu_matrix_order(matrix), cells = order * order;
    size_t needed = cells * HASHED_BYTES, text = call->body.received;
    if (!luoshu_matrix_is_plain(matrix))
        needed += cells * SCALED_BYTES + smaller(text, MOST_DIGIT_BYTES) +
                  smaller(cells * BIG_BYTES + text, MOST_DIGIT_BYTES);
    return call_reserve(call, needed - smaller(needed, text));
}

luoshu_status body_matrix(api_call *call, luoshu_matrix **matrix)
{
    *matrix = NULL;
    TRY(read_body(call, matrix));
    luoshu_status status = reserve_for_checks(call, *matrix);
    if (status != LUOSHU_OK) {
        luoshu_matrix_free(*matrix);
        *matrix = NULL;
    }
    return status;
}
