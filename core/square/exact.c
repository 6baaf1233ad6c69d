#include "square/exact.h"

#include <stdlib.h>

#include "say.h"

luoshu_status exact_add(luoshu_matrix *matrix, const mpq_t value, luoshu_error *error)
{
    char *text = number_spell(value);
    if (text == NULL)
        return out_of_memory(error);
    luoshu_status status = matrix_add(matrix, span_of(text), error);
    free(text);
    return status;
}
