/* Picks the method by the order, as MATLAB's and Octave's magic(n) do. */
#include "square/construction.h"

#include "en/squares.def"

static bool fits(int order)
{
    return order != 2;
}

static const luoshu_construction *chosen(const luoshu_square *square)
{
    int n = square->facts.order;
    if (is_odd(n))
        return METHOD_SIAMESE.construction;
    return is_doubly_even(n) ? METHOD_DOUBLY_EVEN.construction : METHOD_STRACHEY.construction;
}

static void run(const luoshu_square *square, int row, int col, int count, int64_t *entries)
{
    chosen(square)->run(square, row, col, count, entries);
}

static bool tell(const luoshu_square *square, luoshu_story *story)
{
    return chosen(square)->tell(square, story);
}

const luoshu_method METHOD_AUTO = {
    .name = "auto",
    .aliases = (const char *const[]){"magic", "matlab", "octave", NULL},
    .description = MSG_AUTO,
    .orders = MSG_ORDERS_ALL,
    .guarantees = LUOSHU_MAGIC | LUOSHU_NORMAL,
    .takes = LUOSHU_TAKES_SERIES,
    .construction = &(const luoshu_construction){.fits = fits, .run = run, .tell = tell},
};
