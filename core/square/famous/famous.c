/* Finding a famous square, by its name or by its cells. */
#include "luoshu/famous.h"

#include "say.h"
#include "square/name.h"
#include "square/symmetry.h"

#include "en/famous.def"

enum { MOST_CELLS = 16 * 16 };

const luoshu_famous *luoshu_famous_find(const char *name)
{
    const luoshu_famous *famous;
    for (size_t i = 0; (famous = luoshu_famous_at(i)) != NULL; i++)
        if (is_spelling_of(name, famous->name) ||
            (famous->alias != NULL && is_spelling_of(name, famous->alias)))
            break;
    return famous;
}

static luoshu_status matrix_of_letters(const luoshu_famous *famous, luoshu_matrix **matrix,
                                       luoshu_error *error)
{
    char letters[MOST_CELLS][2] = {""};
    const char *cells[MOST_CELLS] = {NULL};
    for (int cell = 0; cell < famous->order * famous->order; cell++) {
        letters[cell][0] = famous->letters[cell];
        cells[cell] = letters[cell];
    }
    return luoshu_matrix_from_texts(famous->order, cells, NULL, matrix, error);
}

luoshu_status luoshu_famous_matrix(const luoshu_famous *famous, luoshu_matrix **matrix,
                                   luoshu_error *error)
{
    *matrix = NULL;
    if (famous->letters != NULL)
        return matrix_of_letters(famous, matrix, error);
    if (famous->numbers == NULL)
        return FAIL(error, LUOSHU_UNREADABLE_INPUT, MSG_FAMOUS_NOT_SQUARE, arg_text(famous->name));
    int64_t cells[MOST_CELLS];
    for (int cell = 0; cell < famous->order * famous->order; cell++)
        cells[cell] = famous->numbers[cell];
    return luoshu_matrix_from_integers(famous->order, cells, matrix, error);
}

static bool has_entry(const luoshu_famous *famous, int cell, luoshu_entry entry)
{
    if (famous->letters == NULL)
        return entry.kind == LUOSHU_INTEGER && entry.integer == famous->numbers[cell];
    return toupper((unsigned char)entry.text[0]) == famous->letters[cell] && entry.text[1] == '\0';
}

bool luoshu_famous_matches(const luoshu_famous *famous, const luoshu_matrix *matrix)
{
    int n = luoshu_matrix_order(matrix);
    for (int symmetry = 0; symmetry < SYMMETRIES && n == famous->order; symmetry++) {
        int cell = 0;
        while (cell < n * n && has_entry(famous, symmetry_source(symmetry, n, cell),
                                         luoshu_matrix_entry(matrix, cell / n, cell % n)))
            cell++;
        if (cell == n * n)
            return true;
    }
    return false;
}
