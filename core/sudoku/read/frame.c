/*
 * A spreadsheet saves every row with as many fields as its widest, so a grid away from the corner
 * comes with margins. A row alone cannot tell those, or a trailing separator, from blanks.
 */
#include "sudoku/read/reader.h"

/* The rows and columns that are not empty; the ends are past the last. */
typedef struct extent {
    int top, bottom, left, right;
    int largest; /* of the numbers in them */
} extent;

bool frame_row_is_empty(const block_row *row)
{
    for (int col = 0; col < row->count; col++)
        if (!symbol_is_empty_field(row->cells[col]))
            return false;
    return true;
}

static extent extent_of(const block *grid)
{
    extent used = {.top = grid->count, .left = ROW_CAPACITY};
    for (int i = 0; i < grid->count; i++)
        for (int col = 0; col < grid->rows[i].count; col++) {
            symbol cell = grid->rows[i].cells[col];
            if (symbol_is_empty_field(cell))
                continue;
            if (cell.kind == SYMBOL_NUMBER && cell.value > used.largest)
                used.largest = cell.value;
            used.top = i < used.top ? i : used.top;
            used.bottom = i + 1;
            used.left = col < used.left ? col : used.left;
            used.right = col >= used.right ? col + 1 : used.right;
        }
    return used;
}

/* Only a square of filled cells shows where the grid is. */
static void crop(block *grid)
{
    extent used = extent_of(grid);
    int size = used.bottom - used.top;
    if (size != used.right - used.left || luoshu_box_rows(size) == 0 || used.largest > size)
        return;
    memmove(grid->rows, grid->rows + used.top, (size_t)size * sizeof *grid->rows);
    grid->count = size;
    for (block_row *row = grid->rows; row < grid->rows + size; row++) {
        memmove(row->cells, row->cells + used.left, (size_t)size * sizeof *row->cells);
        row->count = size;
    }
}

/* How many fields every row has, or 0 if they differ. */
static int common_fields(const block *grid)
{
    int fields = grid->rows[0].count + grid->rows[0].ends_open;
    for (const block_row *row = grid->rows; row < grid->rows + grid->count; row++)
        if (row->count + row->ends_open != fields)
            return 0;
    return fields <= ROW_CAPACITY ? fields : 0;
}

static void restore_last_blanks(block *grid)
{
    for (block_row *row = grid->rows; row < grid->rows + grid->count; row++) {
        if (row->ends_open)
            row->cells[row->count++] = (symbol){SYMBOL_BLANK, false, 0};
        row->ends_open = false;
    }
}

void frame_level(block *grid)
{
    if (grid->rows[0].ends_open != grid->rows[grid->count - 1].ends_open && common_fields(grid) > 0)
        restore_last_blanks(grid);
}

/* Whether a box would hold a number twice, if the grid began in the first column. */
static bool boxes_clash(const block *grid, int size)
{
    uint32_t seen[LUOSHU_MAX_SIZE] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        symbol here = grid->rows[cell / size].cells[cell % size];
        if (here.kind != SYMBOL_NUMBER || here.value == 0 || here.value > size)
            continue;
        uint32_t *box = &seen[luoshu_cell_house(size, cell, LUOSHU_BOX)];
        if (*box >> here.value & 1)
            return true;
        *box |= UINT32_C(1) << here.value;
    }
    return false;
}

/*
 * Whether the first column is labels or a margin. That is in doubt when the last column is empty,
 * since the rows may as well end in a separator. Then an empty margin shows only in the boxes.
 */
static bool has_extra_column(const block *grid, int size)
{
    bool is_numbered = size > 4, is_empty = true; /* a 4×4 may well start 1, 2, 3, 4 */
    if (luoshu_box_rows(size) == 0 || grid->count < size)
        return false;
    for (int i = 0; i < size; i++) {
        is_numbered &= is_label(grid->rows[i].cells[0], i, 1);
        is_empty &= symbol_is_empty_field(grid->rows[i].cells[0]);
    }
    return is_numbered || (is_empty && boxes_clash(grid, size));
}

void frame_remove(block *grid)
{
    int fields = common_fields(grid), width = grid->rows[0].count;
    if (fields == 0)
        return;
    bool has_labels = has_extra_column(grid, fields - 1);
    if (has_labels)
        restore_last_blanks(grid);
    bool is_whole =
        has_labels ? grid->count == fields - 1 : luoshu_box_rows(width) > 0 && grid->count >= width;
    if (!is_whole && !grid->runs_on)
        crop(grid);
}
