#include "square/read/table.h"

#include "en/input.def"

/* Beyond the square itself: room for titles and labels, and for a list with one number a line. */
enum { SPARE_CELLS = 4096, MAX_ROWS = 1 << 20 };

luoshu_status table_too_large(const table *grid)
{
    return FAIL_OPTION(grid->error, LUOSHU_LIMIT_EXCEEDED, "max_order", MSG_SQUARE_TOO_LARGE,
                       arg_int(grid->max_order));
}

static bool is_too_large(const table *grid)
{
    size_t side = (size_t)grid->max_order + 2;
    return grid->cells->count > side * side + SPARE_CELLS || grid->row_count > MAX_ROWS;
}

void table_begin_line(table *grid, span line)
{
    if (grid->cells->count > grid->open.first)
        return;
    /* The text of the last line is kept only if it made a row. */
    if (grid->row_count == 0 || grid->rows[grid->row_count - 1].text != grid->open.text)
        grid->texts.length = grid->open.text;
    grid->open.is_spaced = false;
    grid->open.line = grid->lines.number;
    grid->open.text = grid->texts.length;
    luoshu_buffer_add(&grid->texts, line.at, span_length(span_head(line, LONGEST_NOTE + 1)));
    luoshu_buffer_add_char(&grid->texts, '\0');
}

/* The Luo Shu is older than the digits 1 to 9. Returns 0 for anything else. */
static int chinese_numeral(span text)
{
    span numerals = span_of("一二三四五六七八九");
    for (int i = 0; i < 9 && span_length(text) == 3; i++)
        if (memcmp(text.at, numerals.at + 3 * i, 3) == 0)
            return i + 1;
    return 0;
}

luoshu_status table_add_cell(table *grid, span text)
{
    if (is_too_large(grid))
        return table_too_large(grid);
    SPEND(grid->meter, 32 + (int64_t)span_length(text));
    text = field_bare(text);
    text = span_length(text) > 1 ? span_trim(text, "*$") : text;
    if (span_is(text, "..."))
        return FAIL_LINE(grid->error, grid->lines.number, MSG_SQUARE_ABRIDGED);
    if (chinese_numeral(text) > 0)
        return matrix_add_raw(grid->cells, LUOSHU_INTEGER, chinese_numeral(text), grid->error);
    return matrix_add(grid->cells, text, grid->error);
}

bool table_is_glyph(const table *grid, size_t cell)
{
    const char *text = matrix_text(grid->cells, cell);
    size_t length = strnlen(text, 5);
    return length > 1 && luoshu_utf8_length(text, length) == length;
}

static void count_kinds(const table *grid, table_row *row)
{
    const luoshu_matrix *cells = grid->cells;
    row->numbers = cells->kinds == NULL ? row->count : 0;
    for (size_t cell = row->first;
         cells->kinds != NULL && cell < cells->count && meter_spend(grid->meter, 2); cell++) {
        int kind = cells->kinds[cell];
        row->numbers += kind < LUOSHU_WORD;
        row->blanks += kind == LUOSHU_BLANK;
        row->empties += kind == ENTRY_EMPTY;
        if (kind == LUOSHU_WORD)
            ++*(matrix_letter(cells, cell) != '\0' ? &row->letters
                : table_is_glyph(grid, cell)       ? &row->glyphs
                                                   : &row->words);
    }
}

luoshu_status table_end_row(table *grid)
{
    SPEND(grid->meter, 4);
    table_row row = grid->open;
    row.count = (int)(grid->cells->count - row.first);
    if (row.count == 0)
        return LUOSHU_OK;
    if (is_too_large(grid))
        return table_too_large(grid);
    count_kinds(grid, &row);
    grid->row_store.length = (size_t)grid->row_count * sizeof row;
    luoshu_buffer_add(&grid->row_store, &row, sizeof row);
    if (grid->row_store.failed || grid->texts.failed)
        return out_of_memory(grid->error);
    grid->rows = (void *)grid->row_store.data;
    grid->row_count++;
    grid->open.first = grid->cells->count;
    return LUOSHU_OK;
}

void table_drop_rows(table *grid, int first, int count)
{
    grid->row_count -= count;
    memmove(grid->rows + first, grid->rows + first + count,
            (size_t)(grid->row_count - first) * sizeof *grid->rows);
}

void table_ignore_rows(table *grid, int first, int count)
{
    for (int i = first; i < first + count && grid->meter->status == LUOSHU_OK; i++)
        notes_ignore(grid, grid->rows[i].line, span_of(grid->texts.data + grid->rows[i].text));
    table_drop_rows(grid, first, count);
}
