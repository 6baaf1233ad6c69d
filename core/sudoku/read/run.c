/*
 * Grids with nothing between them are told apart only by counting rows. If one is a row short, it
 * and all after it borrow from the next, and that shows only when the last comes out uneven. So
 * their results wait for the last. If it is uneven, they are refused from the first that does not
 * have exactly one solution, which a grid with borrowed rows as good as never has.
 */
#include "sudoku/read/reader.h"

#include "en/batch.def"

/* Room for over 10,000 9×9 grids. A longer run is no one's typing, and is let go in parts. */
enum { MOST_HELD_BYTES = 1 << 20 };

/* The cells follow it, or else the error. */
typedef struct held_item {
    luoshu_status status;
    int line, size;
} held_item;

bool run_hold(grid_run *run, const run_item *item)
{
    bool is_read = item->status == LUOSHU_OK;
    held_item head = {item->status, item->line, is_read ? item->grid.size : 0};
    luoshu_buffer_add(&run->held, (const char *)&head, sizeof head);
    if (is_read)
        luoshu_buffer_add(&run->held, (const char *)item->grid.cells,
                          (size_t)head.size * head.size);
    else
        luoshu_buffer_add(&run->held, (const char *)&item->error, sizeof item->error);
    return run->held.length < MOST_HELD_BYTES && !run->held.failed;
}

static void take_bytes(grid_run *run, void *to, size_t length)
{
    if (to != NULL)
        memcpy(to, run->held.data + run->given, length);
    run->given += length;
}

static luoshu_status take_item(grid_run *run, luoshu_grid *grid, int *line, luoshu_error *error)
{
    held_item head;
    take_bytes(run, &head, sizeof head);
    *line = head.line;
    if (head.status == LUOSHU_OK) {
        grid->size = head.size;
        take_bytes(run, grid->cells, (size_t)head.size * head.size);
    } else {
        take_bytes(run, error, sizeof *error);
    }
    return head.status;
}

/* Starts the doubt at this grid unless it is a proper puzzle. A large one takes too long to tell.
 */
static luoshu_status examine(grid_run *run, const luoshu_grid *grid, int line, luoshu_error *error)
{
    luoshu_solved solved = {.verdict = LUOSHU_UNSOLVABLE};
    if (grid != NULL && grid->size <= 9)
        TRY(luoshu_sudoku_solve(grid, 2, run->budget, &solved, error));
    run->doubt_line = solved.verdict == LUOSHU_UNIQUE ? 0 : line;
    return LUOSHU_OK;
}

static luoshu_status take_if_sure(grid_run *run, luoshu_grid *grid, int *line, luoshu_error *error)
{
    int own_line;
    luoshu_status status = take_item(run, grid, &own_line, error);
    if (run->is_uneven && run->doubt_line == 0)
        TRY(examine(run, status == LUOSHU_OK ? grid : NULL, own_line, error));
    *line = own_line;
    if (run->doubt_line == 0)
        return status;
    return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, own_line, 0, 0, MSG_BATCH_UNEVEN_RUN,
                   arg_int(run->doubt_line));
}

luoshu_status run_release(grid_run *run, luoshu_grid *grid, int *line, luoshu_error *error)
{
    *line = 0;
    bool has_failed = run->held.failed;
    luoshu_status status = has_failed ? out_of_memory(error) : take_if_sure(run, grid, line, error);
    if (has_failed || run->given == run->held.length) {
        luoshu_buffer_free(&run->held);
        *run = (grid_run){.budget = run->budget};
    }
    return status;
}
