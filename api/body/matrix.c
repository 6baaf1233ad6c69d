/* A square in a body. */
#include <math.h>
#include <stdlib.h>

#include "body/body.h"
#include "body/members.h"

#include "en/http.def"
#include "en/squares.def"

static luoshu_status refuse_order(api_call *call)
{
    return FAIL(&call->error, LUOSHU_LIMIT_EXCEEDED, MSG_READ_ORDER_LIMIT,
                arg_int(call->limits->max_read_order));
}

static luoshu_status read_text(api_call *call, const luoshu_input *text, luoshu_matrix **matrix)
{
    luoshu_status status =
        luoshu_matrix_read_as(&call->body.reading, text, (int)call->limits->max_read_order,
                              &call->budget, matrix, &call->error);
    bool is_too_large = status == LUOSHU_LIMIT_EXCEEDED && call->error.parameter != NULL;
    return is_too_large ? refuse_order(call) : status;
}

static luoshu_status read_lines(api_call *call, const cJSON *value, luoshu_matrix **matrix)
{
    luoshu_buffer lines = {0};
    luoshu_status status = lines_from_json(call, value, &lines);
    if (status == LUOSHU_OK)
        status =
            read_text(call, &(luoshu_input){.bytes = lines.data, .length = lines.length}, matrix);
    luoshu_buffer_free(&lines);
    return status;
}

/* Whether a flat array is of rows, like ["8 1 6", ...] or ["SATOR", ...], and not of cells. */
static bool is_of_lines(const cell_texts *texts, work_meter *meter)
{
    const char *first = texts->rows == 0 && texts->count > 1 ? texts->cells[0] : NULL;
    if (first == NULL)
        return false;
    size_t characters = 0, separators = 0;
    for (const char *at = first; *at != '\0' && meter_spend(meter, 2); at++) {
        characters += ((unsigned char)*at & 0xc0) != 0x80;
        separators += strchr(" ,;\t|", *at) != NULL;
    }
    return separators + 1 >= texts->count ||
           (characters == texts->count && strpbrk(first, "0123456789") == NULL);
}

static luoshu_status read_cells(api_call *call, const cJSON *array, const cell_texts *texts,
                                luoshu_matrix **matrix)
{
    bool has_lines = is_of_lines(texts, &call->read_meter);
    TRY(call->read_meter.status);
    if (has_lines)
        return read_lines(call, array, matrix);
    size_t order = (size_t)lround(sqrt((double)texts->count));
    if (order * order != texts->count)
        return FAIL(&call->error, LUOSHU_UNREADABLE_INPUT, MSG_JSON_LIST_LENGTH,
                    arg_int((int64_t)texts->count));
    if (order > (size_t)call->limits->max_read_order)
        return refuse_order(call);
    return luoshu_matrix_from_texts((int)order, texts->cells, &call->budget, matrix, &call->error);
}

luoshu_status body_matrix(api_call *call, luoshu_matrix **matrix)
{
    *matrix = NULL;
    TRY(body_open(call));
    if (call->body.json == NULL)
        return read_text(call, &call->body.text, matrix);

    const cJSON *value = body_member(call, "square");
    value = value != NULL ? value : body_member(call, "cells");
    value = value != NULL ? value : member_by_other_name(call->body.json, SQUARE_NAMES);
    if (cJSON_IsString(value))
        return read_lines(call, value, matrix);
    if (!cJSON_IsArray(value))
        return FAIL(&call->error, LUOSHU_UNREADABLE_INPUT, MSG_JSON_NOT_A_SQUARE);
    cell_texts texts;
    luoshu_status status = cell_texts_from_json(call, value, &texts);
    if (status == LUOSHU_OK)
        status = read_cells(call, value, &texts, matrix);
    free((void *)texts.cells);
    return status;
}
