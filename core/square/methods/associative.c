/* The Siamese and the doubly even squares are associative, and cover every order that can be. */
#include "square/construction.h"

#include "en/special.def"

static bool fits(int order)
{
    return order % 4 != 2;
}

static const char *disproof(int order)
{
    return is_singly_even(order) ? MSG_NO_ASSOCIATIVE : NULL;
}

static void run(const luoshu_square *square, int row, int col, int count, int64_t *entries)
{
    METHOD_AUTO.construction->run(square, row, col, count, entries);
}

static bool tell(const luoshu_square *square, luoshu_story *story)
{
    return METHOD_AUTO.construction->tell(square, story);
}

const luoshu_method METHOD_ASSOCIATIVE = {
    .name = "associative",
    .aliases = (const char *const[]){"associated", "symmetric", "regular", NULL},
    .description = MSG_ASSOCIATIVE,
    .orders = MSG_ORDERS_ASSOCIATIVE,
    .guarantees = LUOSHU_MAGIC | LUOSHU_NORMAL | LUOSHU_ASSOCIATIVE,
    .takes = LUOSHU_TAKES_SERIES,
    .construction =
        &(const luoshu_construction){.fits = fits, .disproof = disproof, .run = run, .tell = tell},
};
