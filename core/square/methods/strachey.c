/* Strachey's method: four Siamese quarters, with some columns swapped between the halves. */
#include "square/methods/walk.h"

#include "en/squares.def"

/* The entry before any swap. The quarters hold the four runs of numbers in the order 0 2 / 3 1. */
static int64_t unswapped_entry(int half, int row, int col)
{
    static const int run_of_quarter[2][2] = {{0, 2}, {3, 1}};
    return siamese_entry(half, row % half, col % half) +
           (int64_t)half * half * run_of_quarter[row >= half][col >= half];
}

static bool is_swapped(int half, int row, int col)
{
    int k = half / 2, first = row % half == k ? 1 : 0;
    return (col >= first && col < first + k) || col > 2 * half - k;
}

static void run(const luoshu_square *square, int row, int col, int count, int64_t *entries)
{
    int half = square->facts.order / 2;
    int twin_row = row < half ? row + half : row - half;
    for (int at = col; at < col + count; at++)
        *entries++ = unswapped_entry(half, is_swapped(half, row, at) ? twin_row : row, at);
}

static bool tell(const luoshu_square *square, luoshu_story *story)
{
    int n = square->facts.order, half = n / 2;
    luoshu_stage *stage = story_add(story, "quarters", n * n, n);
    if (stage == NULL)
        return false;
    COMPOSE(&stage->text, MSG_STRACHEY_QUARTERS, arg_int(half));
    for (int cell = 0; cell < n * n; cell++) {
        stage->grid[cell] = unswapped_entry(half, cell / n, cell % n);
        stage_add_cell(stage, cell / n, cell % n, stage->grid[cell]);
    }

    stage = story_add(story, "swap", n * n, n);
    if (stage == NULL)
        return false;
    COMPOSE(&stage->text, MSG_STRACHEY_SWAP, arg_int(half / 2), arg_int(half / 2 - 1));
    for (int cell = 0; cell < n * n; cell++) {
        stage->grid[cell] = square_plain_entry(square, cell / n, cell % n);
        if (is_swapped(half, cell / n, cell % n))
            stage_add_cell(stage, cell / n, cell % n, stage->grid[cell]);
    }
    return true;
}

const luoshu_method METHOD_STRACHEY = {
    .name = "strachey",
    .aliases = (const char *const[]){"singly-even", NULL},
    .description = MSG_STRACHEY,
    .orders = MSG_ORDERS_SINGLY_EVEN,
    .guarantees = LUOSHU_MAGIC | LUOSHU_NORMAL,
    .takes = LUOSHU_TAKES_SERIES,
    .construction = &(const luoshu_construction){.fits = is_singly_even, .run = run, .tell = tell},
};
