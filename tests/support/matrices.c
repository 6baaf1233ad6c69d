#include "support/matrices.h"

#include "support/test.h"

enum { MOST_CELLS = 512, LINE_BYTES = 8192 };

luoshu_matrix *matrix_from_line(const char *line)
{
    char copy[LINE_BYTES], *rest;
    const char *cells[MOST_CELLS];
    int count = 0, order = 1;
    snprintf(copy, sizeof copy, "%s", line);
    for (char *word = strtok_r(copy, " ", &rest); word != NULL; word = strtok_r(NULL, " ", &rest))
        if (strcmp(word, "/") == 0)
            order++;
        else
            cells[count++] = word;
    require(count == order * order, "not a square: %s", line);

    luoshu_matrix *matrix;
    luoshu_error error;
    require(luoshu_matrix_from_texts(order, cells, NULL, &matrix, &error) == LUOSHU_OK, "%s",
            english(&error.message));
    return matrix;
}

const char *matrix_as_line(const luoshu_matrix *matrix)
{
    static char line[LINE_BYTES];
    luoshu_buffer out = {0};
    int n = luoshu_matrix_order(matrix);
    for (int cell = 0; cell < n * n; cell++) {
        luoshu_entry entry = luoshu_matrix_entry(matrix, cell / n, cell % n);
        luoshu_buffer_add_text(&out, cell == 0 ? "" : cell % n == 0 ? " / " : " ");
        luoshu_buffer_add_text(&out, entry.kind == LUOSHU_BLANK ? "." : "");
        luoshu_entry_write(entry, &out);
    }
    snprintf(line, sizeof line, "%s", luoshu_buffer_text(&out));
    luoshu_buffer_free(&out);
    return line;
}
