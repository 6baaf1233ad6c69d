/*
 * Both base-n digits of an entry come from one pattern, the low digit being its transpose. Cells
 * that touch vertically, or lie n/2 apart in a row, hold complementary digits of the pattern.
 */
#include "square/construction.h"

#include "en/special.def"

static const char *disproof(int order)
{
    return is_odd(order) ? MSG_NO_MOST_PERFECT_ODD : MSG_NO_MOST_PERFECT_EVEN;
}

/* Even rows count up through the first half and down through the second: 0 1 2 3 7 6 5 4. */
static int pattern(int n, int row, int col)
{
    int digit = col < n / 2 ? col : 3 * n / 2 - 1 - col;
    return is_odd(row) ? n - 1 - digit : digit;
}

static void run(const luoshu_square *square, int row, int col, int count, int64_t *entries)
{
    int n = square->facts.order;
    for (int at = col; at < col + count; at++)
        *entries++ = (int64_t)n * pattern(n, row, at) + pattern(n, at, row) + 1;
}

const luoshu_method METHOD_MOST_PERFECT = {
    .name = "most-perfect",
    .aliases = (const char *const[]){"mostperfect", NULL},
    .description = MSG_MOST_PERFECT,
    .orders = MSG_ORDERS_MOST_PERFECT,
    .guarantees = LUOSHU_MAGIC | LUOSHU_NORMAL | LUOSHU_PANDIAGONAL | LUOSHU_MOST_PERFECT,
    .takes = LUOSHU_TAKES_SERIES,
    .construction =
        &(const luoshu_construction){.fits = is_doubly_even, .disproof = disproof, .run = run},
};
