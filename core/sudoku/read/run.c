/*
 * Grids with nothing between them are told apart only by counting rows. If one is a row short, it
 * and all after it borrow from the next, and that shows only when the last comes out uneven. So
 * their results wait for the last, and are all refused if it does: any may be the one at fault.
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

bool run_hold(grid_run *run, const batch_item *item)
{
    bool is_read = item->status == LUOSHU_OK;
    held_item head = {item->status, item->line, is_read ? item->grid.size : 0};
    if (run->held.length == 0)
        run->first_line = item->line;
    run->last_line = item->line;
    luoshu_conflict conflict;
    if (run->clash_line == 0 && is_read && luoshu_grid_conflicts(&item->grid, &conflict, 1) > 0)
        run->clash_line = item->line;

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
    if (!run->is_uneven)
        return head.status;
    return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, head.line, 0, 0, MSG_BATCH_UNEVEN_RUN,
                   arg_int(run->first_line),
                   arg_int(run->clash_line > 0 ? run->clash_line : run->last_line));
}

luoshu_status run_release(grid_run *run, luoshu_grid *grid, int *line, luoshu_error *error)
{
    *line = 0;
    bool has_failed = run->held.failed;
    luoshu_status status = has_failed ? out_of_memory(error) : take_item(run, grid, line, error);
    if (has_failed || run->given == run->held.length) {
        luoshu_buffer_free(&run->held);
        *run = (grid_run){0};
    }
    return status;
}
