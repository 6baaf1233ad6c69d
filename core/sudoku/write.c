/* A grid as text. */
#include "luoshu/sudoku.h"

char luoshu_digit_char(int digit)
{
    return digit >= 0 && digit <= LUOSHU_MAX_SIZE ? ".123456789ABCDEFGHIJKLMNOP"[digit] : '?';
}

void luoshu_grid_write(const luoshu_grid *grid, luoshu_buffer *out)
{
    size_t count = (size_t)grid->size * grid->size;
    char *text = luoshu_buffer_reserve(out, count);
    if (text == NULL)
        return;
    for (size_t cell = 0; cell < count; cell++)
        text[cell] = luoshu_digit_char(grid->cells[cell]);
    out->length += count;
}

static void draw_border(int size, int box_cols, luoshu_buffer *out)
{
    for (int col = 0; col < size; col++)
        luoshu_buffer_add_text(out, col % box_cols == 0 ? "+---" : "--");
    luoshu_buffer_add_text(out, "+\n");
}

void luoshu_grid_draw(const luoshu_grid *grid, luoshu_buffer *out)
{
    int size = grid->size, box_rows = luoshu_box_rows(size);
    if (box_rows == 0)
        return;
    int box_cols = size / box_rows;
    for (int row = 0; row < size; row++) {
        if (row % box_rows == 0)
            draw_border(size, box_cols, out);
        for (int col = 0; col < size; col++)
            luoshu_buffer_printf(out, "%s%c ", col % box_cols == 0 ? "| " : "",
                                 luoshu_digit_char(grid->cells[row * size + col]));
        luoshu_buffer_add_text(out, "|\n");
    }
    draw_border(size, box_cols, out);
}
