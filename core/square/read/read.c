/* The two ways into a matrix: a whole text, or a text for each cell. */
#include <stdlib.h>

#include "square/number.h"
#include "square/read/table.h"

#include "en/input.def"

/* A row of the largest square fits, and so takes the fast path. */
enum { LONGEST_PIECE = 64 * 1024 };

static luoshu_status read_square(table *grid)
{
    TRY(table_fill(grid));
    luoshu_status status = table_find_square(grid);
    if (status == LUOSHU_UNREADABLE_INPUT && (grid->row_count == 0 || grid->lines.markup_line > 0))
        return reading_refuse_empty(grid->reading, &grid->lines, MSG_NO_SQUARE, grid->error);
    TRY(status);
    grid->reading->format = grid->rows[0].format;
    status = matrix_settle(grid->cells, grid->has_semicolons, grid->meter);
    luoshu_error *error = grid->error;
    if (status != LUOSHU_OK && error != NULL && error->row > 0)
        error->line = grid->rows[grid->row_count == grid->cells->order ? error->row - 1 : 0].line;
    TRY(status);
    TRY(table_refuse_totals(grid));
    return reading_check_ignored(grid->reading, error);
}

luoshu_status luoshu_matrix_read_as(luoshu_reading *reading, const luoshu_input *input,
                                    int max_order, const luoshu_budget *budget,
                                    luoshu_matrix **matrix, luoshu_error *error)
{
    work_meter meter = meter_start(budget, error);
    table grid = {.lines = lines_open(input, LONGEST_PIECE, &meter),
                  .reading = reading,
                  .meter = &meter,
                  .error = error,
                  .max_order = max_order,
                  .cells = calloc(1, sizeof *grid.cells)};
    luoshu_status status = grid.cells != NULL ? read_square(&grid) : out_of_memory(error);
    /* Work that was cut short may have seen a fault that is not there. */
    if (meter.status != LUOSHU_OK)
        status = describe_stop(meter.status, error);
    lines_close(&grid.lines);
    luoshu_buffer_free(&grid.texts);
    luoshu_buffer_free(&grid.row_store);
    return matrix_deliver(status, grid.cells, matrix);
}

luoshu_status luoshu_matrix_read(const luoshu_input *input, int max_order,
                                 const luoshu_budget *budget, luoshu_matrix **matrix,
                                 luoshu_error *error)
{
    luoshu_reading reading = {0};
    luoshu_status status = luoshu_matrix_read_as(&reading, input, max_order, budget, matrix, error);
    luoshu_reading_free(&reading);
    return status;
}

/* A cell is parsed with no check of the budget, so it is held to one piece, as in a text. */
static luoshu_status check_cell_length(span text, size_t cell, int order, luoshu_error *error)
{
    if (span_length(text) <= LONGEST_PIECE)
        return LUOSHU_OK;
    int row = (int)(cell / order) + 1, col = (int)(cell % order) + 1;
    return FAIL_AT(error, LUOSHU_LIMIT_EXCEEDED, 0, row, col, MSG_NUMBER_TOO_LONG, arg_int(row),
                   arg_int(col), arg_span(text), arg_int(NUMBER_MAX_LENGTH),
                   arg_int(NUMBER_MAX_EXPONENT));
}

static luoshu_status add_texts(luoshu_matrix *matrix, const char *const *cells,
                               luoshu_buffer *folded, const luoshu_budget *budget,
                               luoshu_error *error)
{
    work_meter meter = meter_start(budget, error);
    for (size_t i = 0; i < (size_t)matrix->order * matrix->order; i++) {
        const char *given = cells[i] != NULL ? cells[i] : "";
        TRY(check_cell_length(span_of(given), i, matrix->order, error));
        folded->length = 0;
        luoshu_buffer_add_text(folded, given);
        if (folded->failed)
            return out_of_memory(error);
        SPEND(&meter, 16 + 4 * (int64_t)folded->length);
        span text = {folded->data, folded->data + fold_to_ascii(folded->data, folded->length)};
        TRY(matrix_add(matrix, span_trim(text, " \t"), error));
    }
    return matrix_settle(matrix, false, &meter);
}

luoshu_status luoshu_matrix_from_texts(int order, const char *const *cells,
                                       const luoshu_budget *budget, luoshu_matrix **matrix,
                                       luoshu_error *error)
{
    TRY(matrix_create(order, matrix, error));
    luoshu_matrix *made = *matrix;
    luoshu_buffer folded = {0};
    luoshu_status status = add_texts(made, cells, &folded, budget, error);
    luoshu_buffer_free(&folded);
    return matrix_deliver(status, made, matrix);
}
