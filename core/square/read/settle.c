/*
 * Gives each number of a square its one spelling. Whether "1,234" is about one or about a thousand
 * is decided by the square's other numbers, and never guessed.
 */
#include <stdlib.h>

#include "square/exact.h"

#include "en/input.def"

static luoshu_status fail_at(const luoshu_matrix *matrix, size_t cell, luoshu_status status,
                             const char *phrase, luoshu_error *error)
{
    int row = (int)(cell / matrix->order) + 1, col = (int)(cell % matrix->order) + 1;
    const char *text = matrix_text(matrix, cell);
    return FAIL_AT(error, status, 0, row, col, phrase, arg_int(row), arg_int(col),
                   arg_quote(text, strlen(text)), arg_int(NUMBER_MAX_LENGTH),
                   arg_int(NUMBER_MAX_EXPONENT));
}

/* The first number that can be read in only one way decides for all. */
static luoshu_status find_decimal_mark(const luoshu_matrix *matrix, bool may_group_with_points,
                                       char *point, work_meter *meter)
{
    size_t doubtful = matrix->count;
    for (size_t cell = 0; cell < matrix->count; cell++) {
        SPEND(meter, exact_work(matrix, cell) / 4);
        if (matrix->kinds[cell] != LUOSHU_NUMBER)
            continue;
        span text = span_of(matrix_text(matrix, cell));
        bool with_point = number_parse(text, '.', NULL) != NUMBER_MALFORMED;
        if (with_point != (number_parse(text, ',', NULL) != NUMBER_MALFORMED)) {
            *point = with_point ? '.' : ',';
            return LUOSHU_OK;
        }
        if (doubtful == matrix->count && strpbrk(text.at, may_group_with_points ? ",." : ","))
            doubtful = cell;
    }
    *point = '.';
    if (doubtful == matrix->count)
        return LUOSHU_OK;
    return fail_at(matrix, doubtful, LUOSHU_UNREADABLE_INPUT, MSG_NUMBER_AMBIGUOUS, meter->error);
}

static luoshu_status parse_cell(const luoshu_matrix *matrix, size_t cell, char point, mpq_t value,
                                luoshu_error *error)
{
    switch (number_parse(span_of(matrix_text(matrix, cell)), point, value)) {
    case NUMBER_MALFORMED:
        return fail_at(matrix, cell, LUOSHU_UNREADABLE_INPUT, MSG_NUMBER_OTHER_MARK, error);
    case NUMBER_TOO_LONG:
        return fail_at(matrix, cell, LUOSHU_LIMIT_EXCEEDED, MSG_NUMBER_TOO_LONG, error);
    case NUMBER_OVER_ZERO:
        return fail_at(matrix, cell, LUOSHU_UNREADABLE_INPUT, MSG_NUMBER_OVER_ZERO, error);
    default:
        return LUOSHU_OK;
    }
}

static luoshu_status respell(luoshu_matrix *matrix, size_t cell, const mpq_t value,
                             luoshu_error *error)
{
    char *spelled = number_spell(value);
    if (spelled == NULL)
        return out_of_memory(error);
    if (number_parse_small(span_of(spelled), &matrix->values[cell])) {
        matrix->kinds[cell] = LUOSHU_INTEGER;
    } else if (strcmp(spelled, matrix_text(matrix, cell)) != 0) {
        matrix->values[cell] = (int64_t)matrix->texts.length;
        luoshu_buffer_add(&matrix->texts, spelled, strlen(spelled) + 1);
    }
    free(spelled);
    if (matrix->texts.length > (size_t)MATRIX_TEXT_MIB << 20)
        return FAIL(error, LUOSHU_LIMIT_EXCEEDED, MSG_TOO_MANY_DIGITS, arg_int(MATRIX_TEXT_MIB));
    return matrix->texts.failed ? out_of_memory(error) : LUOSHU_OK;
}

static luoshu_status respell_all(luoshu_matrix *matrix, char point, mpq_t value, work_meter *meter)
{
    bool all_integers = true;
    for (size_t cell = 0; cell < matrix->count; cell++) {
        if (matrix->kinds[cell] == ENTRY_EMPTY)
            matrix->kinds[cell] = LUOSHU_BLANK;
        if (matrix->kinds[cell] == LUOSHU_NUMBER) {
            TRY(parse_cell(matrix, cell, point, value, meter->error));
            if (mpz_cmp_ui(mpq_denref(value), 1) != 0)
                matrix->given_marks |=
                    strpbrk(matrix_text(matrix, cell), ".,eE") != NULL ? MARK_POINT : MARK_SLASH;
            TRY(respell(matrix, cell, value, meter->error));
        }
        SPEND(meter, exact_work(matrix, cell));
        all_integers &= matrix->kinds[cell] == LUOSHU_INTEGER;
    }
    if (all_integers) {
        free(matrix->kinds);
        matrix->kinds = NULL;
    }
    return LUOSHU_OK;
}

luoshu_status matrix_settle(luoshu_matrix *matrix, bool may_group_with_points, work_meter *meter)
{
    if (matrix->kinds == NULL)
        return LUOSHU_OK;
    char point = '.';
    TRY(find_decimal_mark(matrix, may_group_with_points, &point, meter));
    mpq_t value;
    mpq_init(value);
    luoshu_status status = respell_all(matrix, point, value, meter);
    mpq_clear(value);
    return status;
}
