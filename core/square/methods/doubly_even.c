/* Fill the square in order, and complement the diagonals of each 4×4 block. */
#include "square/construction.h"

#include "en/squares.def"

static bool is_crossed(int row, int col)
{
    return row % 4 == col % 4 || row % 4 + col % 4 == 3;
}

static void run(const luoshu_square *square, int row, int col, int count, int64_t *entries)
{
    int64_t n = square->facts.order;
    for (int i = 0; i < count; i++) {
        int64_t in_order = row * n + col + i + 1;
        entries[i] = is_crossed(row, col + i) ? n * n + 1 - in_order : in_order;
    }
}

static bool tell(const luoshu_square *square, luoshu_story *story)
{
    int n = square->facts.order;
    luoshu_stage *stage = story_add(story, "fill", n * n, n);
    if (stage == NULL)
        return false;
    COMPOSE(&stage->text, MSG_DOUBLY_EVEN_FILL);
    for (int cell = 0; cell < n * n; cell++) {
        stage->grid[cell] = cell + 1;
        stage_add_cell(stage, cell / n, cell % n, cell + 1);
    }

    stage = story_add(story, "cross", n * n / 2, n);
    if (stage == NULL)
        return false;
    COMPOSE(&stage->text, MSG_DOUBLY_EVEN_CROSS,
            arg_int(square->facts.smallest + square->facts.largest));
    for (int cell = 0; cell < n * n; cell++) {
        stage->grid[cell] = square_plain_entry(square, cell / n, cell % n);
        if (is_crossed(cell / n, cell % n))
            stage_add_cell(stage, cell / n, cell % n, stage->grid[cell]);
    }
    return true;
}

const luoshu_method METHOD_DOUBLY_EVEN = {
    .name = "doubly-even",
    .aliases = (const char *const[]){"criss-cross", NULL},
    .description = MSG_DOUBLY_EVEN,
    .orders = MSG_ORDERS_DOUBLY_EVEN,
    .guarantees = LUOSHU_MAGIC | LUOSHU_NORMAL | LUOSHU_ASSOCIATIVE,
    .takes = LUOSHU_TAKES_SERIES,
    .construction = &(const luoshu_construction){.fits = is_doubly_even, .run = run, .tell = tell},
};
