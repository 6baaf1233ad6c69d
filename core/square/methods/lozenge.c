/* Conway's lozenge: the odd numbers fill a central diamond, and the even ones its corners. */
#include "square/methods/walk.h"

#include "en/squares.def"

static void run(const luoshu_square *square, int row, int col, int count, int64_t *entries)
{
    int n = square->facts.order, half = n / 2;
    walk_digits digits = {.lap = {1 % n, 1 % n, wrap(-half, n)}, .place = {n - 1, 1 % n, half}};
    walk_run(&digits, n, row, col, count, entries);
}

/* Adds the odd or the even numbers, one rising diagonal after another. */
static void add_numbers(luoshu_stage *stage, const luoshu_square *square, bool odd)
{
    int n = square->facts.order;
    for (int diagonal = 0; diagonal < n; diagonal++)
        for (int along = 0; along < n; along++) {
            int row = wrap(n / 2 + diagonal / 2 - along, n);
            int col = wrap((diagonal + 1) / 2 + along, n);
            int64_t entry = square_plain_entry(square, row, col);
            if ((entry % 2 == 1) == odd)
                stage_add_cell(stage, row, col, entry);
        }
}

static bool tell(const luoshu_square *square, luoshu_story *story)
{
    int n = square->facts.order;
    for (int odd = 1; odd >= 0; odd--) {
        luoshu_stage *stage = story_add(story, odd ? "diamond" : "corners", n * n, 0);
        if (stage == NULL)
            return false;
        COMPOSE(&stage->text, odd ? MSG_LOZENGE_DIAMOND : MSG_LOZENGE_CORNERS);
        add_numbers(stage, square, odd);
    }
    return true;
}

const luoshu_method METHOD_LOZENGE = {
    .name = "lozenge",
    .aliases = (const char *const[]){"conway-lozenge", NULL},
    .description = MSG_LOZENGE,
    .orders = MSG_ORDERS_ODD,
    .guarantees = LUOSHU_MAGIC | LUOSHU_NORMAL | LUOSHU_ASSOCIATIVE,
    .takes = LUOSHU_TAKES_SERIES,
    .construction = &(const luoshu_construction){.fits = is_odd, .run = run, .tell = tell},
};
