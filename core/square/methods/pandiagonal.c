/*
 * At odd orders the base-n digits of an entry are row + 2 col and row - 2 col (mod n), so each
 * runs through all its values along every line. Most-perfect squares serve the multiples of 4.
 */
#include "square/construction.h"

#include "en/special.def"

static bool fits(int order)
{
    return order % 4 != 2 && order != 3;
}

static const char *disproof(int order)
{
    return order == 3 ? MSG_NO_PANDIAGONAL_THREE : MSG_NO_PANDIAGONAL_EVEN;
}

/*
 * When 3 divides n, a diagonal meets only every third value of one digit. Reordering the digits
 * within each run of three gives those three classes one sum: the first three runs balance one
 * another, and the rest balance in pairs.
 */
static int balanced(int digit)
{
    int triple = digit / 3, place = digit % 3;
    if (triple < 3)
        return 3 * triple + (place + triple) % 3;
    return is_odd(triple) ? digit : 3 * triple + 2 - place;
}

static void run_odd(int n, int row, int col, int count, int64_t *entries)
{
    bool needs_balance = n % 3 == 0;
    int high = wrap(row + 2 * col, n), low = wrap(row - 2 * col, n), stride = 2 % n;
    for (int i = 0; i < count; i++) {
        entries[i] = needs_balance ? (int64_t)n * balanced(high) + balanced(low) + 1
                                   : (int64_t)n * high + low + 1;
        high += high + stride < n ? stride : stride - n;
        low -= low >= stride ? stride : stride - n;
    }
}

static void run(const luoshu_square *square, int row, int col, int count, int64_t *entries)
{
    if (is_odd(square->facts.order))
        run_odd(square->facts.order, row, col, count, entries);
    else
        METHOD_MOST_PERFECT.construction->run(square, row, col, count, entries);
}

const luoshu_method METHOD_PANDIAGONAL = {
    .name = "pandiagonal",
    .aliases = (const char *const[]){"panmagic", "diabolic", "diabolical", "nasik", NULL},
    .description = MSG_PANDIAGONAL,
    .orders = MSG_ORDERS_PANDIAGONAL,
    .guarantees = LUOSHU_MAGIC | LUOSHU_NORMAL | LUOSHU_PANDIAGONAL,
    .takes = LUOSHU_TAKES_SERIES,
    .construction = &(const luoshu_construction){.fits = fits, .disproof = disproof, .run = run},
};
