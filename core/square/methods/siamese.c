/* De la Loubère's walk: from the top middle, up and right; when blocked, down. */
#include "square/methods/walk.h"

#include "en/squares.def"

walk_digits siamese_digits(int n)
{
    if (n == 1)
        return (walk_digits){0};
    return (walk_digits){.lap = {1, 1, (n + 1) / 2}, .place = {1, 2, 1}};
}

int64_t siamese_entry(int n, int row, int col)
{
    return (int64_t)n * ((row + col + (n + 1) / 2) % n) + (row + 2 * col + 1) % n + 1;
}

static void run(const luoshu_square *square, int row, int col, int count, int64_t *entries)
{
    walk_digits digits = siamese_digits(square->facts.order);
    walk_run(&digits, square->facts.order, row, col, count, entries);
}

static bool tell(const luoshu_square *square, luoshu_story *story)
{
    luoshu_walk walk = luoshu_recipe_default(square->facts.order).walk;
    walk.start_col = square->facts.order / 2;
    return walk_tell(square, &walk, story);
}

const luoshu_method METHOD_SIAMESE = {
    .name = "siamese",
    .aliases = (const char *const[]){"de-la-loubere", "loubere", "staircase", NULL},
    .description = MSG_SIAMESE,
    .orders = MSG_ORDERS_ODD,
    .guarantees = LUOSHU_MAGIC | LUOSHU_NORMAL | LUOSHU_ASSOCIATIVE,
    .takes = LUOSHU_TAKES_SERIES,
    .construction = &(const luoshu_construction){.fits = is_odd, .run = run, .tell = tell},
};
