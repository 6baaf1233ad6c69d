/*
 * Makes puzzles of rows. Three kinds of row are in doubt until the others are known: one of only
 * dashes or stars (a border, or blanks), one of empty fields (padding, or blanks), and one that
 * counts from 1 (a header, or digits).
 */
#include "sudoku/read/reader.h"

#include "en/sudoku.def"

/* So many rows past a grid's last are the next grid. Fewer are an error, or a header and borders.
 */
enum { ROWS_OF_ANOTHER = 5 };

void block_add(block *grid, const symbol_list *cells, flaw first_flaw, int line)
{
    block_row *row = &grid->rows[grid->count++];
    row->line = line;
    row->paragraph = grid->paragraph;
    row->flaw = first_flaw;
    row->count = cells->count;
    row->ends_open = cells->ends_open;
    memcpy(row->cells, cells->items, (size_t)cells->count * sizeof *row->cells);
    frame_level(grid);
}

static void drop_rows(block *grid, int first, int count)
{
    grid->count -= count;
    memmove(grid->rows + first, grid->rows + first + count,
            (size_t)(grid->count - first) * sizeof *grid->rows);
}

/* Whether the row has no digit, and some blank that might as well be part of a border. */
static bool is_bare(const block_row *row)
{
    bool doubtful = false;
    for (const symbol *cell = row->cells; cell < row->cells + row->count; cell++) {
        if (cell->kind != SYMBOL_BLANK)
            return false;
        doubtful |= cell->value != '.' && cell->value != '?';
    }
    return doubtful;
}

static bool has_symbol(const block_row *row, symbol wanted)
{
    for (const symbol *cell = row->cells; cell < row->cells + row->count; cell++)
        if (cell->kind == wanted.kind && cell->value == wanted.value)
            return true;
    return false;
}

/* A bare row may be blanks only if rows with digits are as wide and write their blanks alike. */
static bool is_border(const block *grid, const block_row *row)
{
    if (!is_bare(row))
        return false;
    bool has_digits = false;
    for (const block_row *other = grid->rows; other < grid->rows + grid->count; other++) {
        if (is_bare(other))
            continue;
        if (other->count == row->count && has_symbol(other, row->cells[row->count / 2]))
            return false;
        has_digits = true;
    }
    return has_digits || grid->count != row->count;
}

static void drop_borders(block *grid)
{
    bool borders[BLOCK_CAPACITY] = {false};
    for (int i = 0; i < grid->count; i++)
        borders[i] = is_border(grid, &grid->rows[i]);
    for (int i = grid->count - 1; i >= 0; i--)
        if (borders[i])
            drop_rows(grid, i, 1);
}

bool is_label(symbol cell, int place, int first)
{
    return (cell.kind == SYMBOL_NUMBER && cell.value == place + first) ||
           (cell.kind == SYMBOL_LETTER &&
            (cell.value == place + 1 || (place == 8 && cell.value == 10)));
}

static bool may_be_header(const block_row *row)
{
    int corner = row->cells[0].kind == SYMBOL_BLANK;
    bool from_one = true, from_zero = true;
    for (int i = corner; i < row->count; i++) {
        from_one &= is_label(row->cells[i], i - corner, 1);
        from_zero &= is_label(row->cells[i], i - corner, 0);
    }
    return row->count >= 4 && (from_one || from_zero);
}

/* The width of most rows, by a majority vote among those that are not borders. */
static int usual_width(const block *grid)
{
    int width = 0, lead = 0;
    for (const block_row *row = grid->rows; row < grid->rows + grid->count; row++) {
        if (is_border(grid, row))
            continue;
        width = lead == 0 ? row->count : width;
        lead += row->count == width ? 1 : -1;
    }
    return width;
}

/* The size of a grid whose rows are this wide, perhaps with a label; or 0. */
static int size_for_width(int width)
{
    return luoshu_box_rows(width) > 0 ? width : luoshu_box_rows(width - 1) > 0 ? width - 1 : 0;
}

/* How many rows have the usual width, and whether any of those is in doubt. */
static int count_rows(const block *grid, int width, bool *in_doubt)
{
    int rows = 0;
    *in_doubt = grid->count > 0 && grid->rows[0].count == width && may_be_header(&grid->rows[0]);
    for (const block_row *row = grid->rows; row < grid->rows + grid->count; row++)
        if (row->count == width && !is_border(grid, row)) {
            rows++;
            *in_doubt |= is_bare(row);
        }
    return rows;
}

bool block_is_complete(const block *grid, const symbol_list *next)
{
    bool in_doubt;
    int width = usual_width(grid), size = size_for_width(width);
    int rows = count_rows(grid, width, &in_doubt);
    if (grid->count == BLOCK_CAPACITY || size == 0 || rows < size)
        return grid->count == BLOCK_CAPACITY;
    const block_row *last = &grid->rows[grid->count - 1];
    bool is_as_wide =
        next->count == width || next->count + next->ends_open == last->count + last->ends_open;
    /* A row in doubt may be dropped. One of another width amid a second grid is a slip there. */
    return rows >= size + ROWS_OF_ANOTHER + in_doubt ||
           (!in_doubt && !is_as_wide && rows % size == 0);
}

bool block_may_end(const block *grid)
{
    int size = size_for_width(usual_width(grid)), rows = 0;
    for (const block_row *row = grid->rows; row < grid->rows + grid->count; row++)
        rows += !is_border(grid, row);
    return rows >= size;
}

bool block_has_rows_enough(const block *grid)
{
    return size_for_width(usual_width(grid)) > 0 && block_may_end(grid);
}

bool block_holds_a_grid(block *grid)
{
    if (grid->count == 0)
        return false;
    drop_borders(grid);
    int cells = 0;
    for (int i = 0; i < grid->count; i++)
        cells += grid->rows[i].count;
    return cells >= 16 || (grid->count == 1 && cells == 9);
}

/* Bare rows that stand exactly between the bands, and perhaps around them, are borders. */
static void drop_band_borders(block *grid, int size)
{
    int period = luoshu_box_rows(size) + 1, bands = size / luoshu_box_rows(size);
    if (grid->count != size + bands - 1 && grid->count != size + bands + 1)
        return;
    int first = grid->count == size + bands + 1 ? 0 : period - 1;
    for (int i = first; i < grid->count; i += period)
        if (!is_bare(&grid->rows[i]))
            return;
    for (int i = first; i < grid->count; i += period - 1)
        drop_rows(grid, i, 1);
}

/* Where the next grid starts with the same count, its place tells a header from digits. */
static bool has_header(const block *grid, int size)
{
    if (grid->count <= size || !may_be_header(&grid->rows[0]))
        return false;
    bool has_another = grid->count >= size + ROWS_OF_ANOTHER;
    if (has_another && may_be_header(&grid->rows[size + 1]))
        return true;
    return grid->count % size != 0 && !(has_another && may_be_header(&grid->rows[size]));
}

/* Drops the numbers, dates, header and padding around a grid that has rows to spare. */
static void drop_surplus_rows(block *grid, int width, int size)
{
    while (grid->count > size && grid->rows[0].count != width && grid->rows[size].count == width)
        drop_rows(grid, 0, 1);
    while (grid->count > size && grid->rows[grid->count - 1].count < 4)
        grid->count--;
    if (has_header(grid, size))
        drop_rows(grid, 0, 1);
    drop_band_borders(grid, size);
    while (grid->count > size && is_bare(&grid->rows[0]) &&
           !is_bare(&grid->rows[grid->count - 1]) && grid->count < size + ROWS_OF_ANOTHER)
        drop_rows(grid, 0, 1);
    int end = grid->count;
    while (end > size && is_bare(&grid->rows[end - 1]))
        end--;
    if (end == size && !is_bare(&grid->rows[0]))
        grid->count = size;
}

static bool has_row_labels(const block *grid, int size)
{
    bool from_one = true, from_zero = true, empty = true;
    for (int i = 0; i < size; i++) {
        symbol first = grid->rows[i].cells[0];
        from_one &= is_label(first, i, 1);
        from_zero &= is_label(first, i, 0);
        empty &= symbol_is_empty_field(first);
    }
    return from_one || from_zero || empty;
}

static luoshu_status interpret_rows(const block *grid, int rows, int labels, luoshu_board *board,
                                    luoshu_error *error)
{
    symbol_list cells = {0};
    int lines[BLOCK_CAPACITY];
    for (int i = 0; i < rows; i++) {
        const flaw *bad = &grid->rows[i].flaw;
        lines[i] = grid->rows[i].line;
        if (bad->col > 0)
            return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, lines[i], i + 1, bad->col,
                           MSG_SUDOKU_BAD_CELL, arg_int(lines[i]), arg_int(bad->col),
                           arg_quote(bad->text, strlen(bad->text)));
        for (int col = labels; col < grid->rows[i].count; col++)
            symbols_add(&cells, grid->rows[i].cells[col]);
    }
    return symbols_interpret(&cells, grid->rows[0].line, cells.count == rows * rows ? lines : NULL,
                             board, error);
}

static luoshu_status check_widths(const block *grid, int rows, int width, luoshu_error *error)
{
    int cells = 0;
    for (int i = 0; i < rows; i++)
        cells += grid->rows[i].count;
    for (int i = 0; i < rows; i++) {
        const block_row *row = &grid->rows[i];
        if (row->count != width)
            return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, row->line, i + 1, 0, MSG_SUDOKU_RAGGED,
                           arg_int(row->line), arg_int(row->count), arg_int(width), arg_int(cells));
    }
    return LUOSHU_OK;
}

static luoshu_status read_rows(const block *grid, int rows, int width, luoshu_board *board,
                               luoshu_error *error)
{
    TRY(check_widths(grid, rows, width, error));
    int first_line = grid->rows[0].line;
    if (rows == width - 1 && luoshu_box_rows(rows) > 0 && has_row_labels(grid, rows))
        return interpret_rows(grid, rows, 1, board, error);
    /* Lines wider than a row, like three of 27 cells, are one list that was wrapped. */
    if (rows == width || rows == 1 || luoshu_box_rows(width) == 0)
        return interpret_rows(grid, rows, 0, board, error);
    return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, first_line, 0, 0, MSG_SUDOKU_ROW_COUNT,
                   arg_int(first_line), arg_int(rows), arg_int(width), arg_int(rows * width));
}

/*
 * How many of the rows are the first grid's. An empty line may fall inside a grid, but a grid that
 * is short of rows must not borrow them from the one after that line.
 */
static int rows_of_first_grid(const block *grid, int size)
{
    int before_gap = 0, surplus = grid->count - size;
    for (int i = 1; i < size && i < grid->count; i++)
        if (grid->rows[i].paragraph != grid->rows[i - 1].paragraph)
            before_gap = i;
    bool has_another = surplus >= ROWS_OF_ANOTHER || surplus == size;
    if (before_gap > 0 && (has_another || surplus >= before_gap || surplus >= size - before_gap))
        return before_gap;
    return has_another ? size : grid->count;
}

/* In a spreadsheet an empty row parts the grids, if there is one after each. */
static void drop_parting_row(block *grid, int size)
{
    bool is_parted = grid->runs_on && !grid->is_packed && grid->count > size &&
                     frame_row_is_empty(&grid->rows[0]) &&
                     (grid->count == size + 1 || frame_row_is_empty(&grid->rows[size + 1]));
    grid->is_packed = grid->runs_on && !is_parted;
    if (is_parted)
        drop_rows(grid, 0, 1);
}

luoshu_status block_take(block *grid, luoshu_board *board, int *line, luoshu_error *error)
{
    frame_remove(grid);
    int width = usual_width(grid), size = size_for_width(width), rows = grid->count;
    if (size > 0) {
        drop_parting_row(grid, size);
        drop_surplus_rows(grid, width, size);
        rows = rows_of_first_grid(grid, size);
    }
    *line = grid->rows[0].line;
    grid->is_miscounted = rows != size;
    grid->runs_on =
        rows < grid->count && grid->rows[rows].paragraph == grid->rows[rows - 1].paragraph;
    luoshu_status status = read_rows(grid, rows, width, board, error);
    drop_rows(grid, 0, rows);
    return status;
}

luoshu_status block_take_row(block *grid, luoshu_board *board, int *line, luoshu_error *error)
{
    *line = grid->rows[0].line;
    grid->runs_on = grid->is_miscounted = false;
    luoshu_status status = interpret_rows(grid, 1, 0, board, error);
    drop_rows(grid, 0, 1);
    return status;
}
