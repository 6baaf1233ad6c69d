/*
 * Rings around a core of order 3 or 4. The ring of side s holds the 2s - 2 smallest numbers left
 * and their complements, with each number facing its complement across the square.
 *
 * A ring is described by its top row and left column, in labels: k stands for the k-th smallest
 * number of the ring, and -k for the k-th largest.
 */
#include "square/construction.h"

#include "en/special.def"

static bool fits(int order)
{
    return order >= 5;
}

static const char *disproof(int order)
{
    return order == 4 ? MSG_NO_BORDERED_FOUR : NULL;
}

/* The label at `place` along the top row or down the left column of a ring of side 2m + 1. */
static int odd_label(int m, bool on_top, int place)
{
    if (place == 0)
        return 3 * m + 1;
    if (on_top)
        return place == 2 * m ? m + 1 : place < m ? 2 * m + 1 + place : m - 1 - place;
    return place == 1 ? 2 * m + 1 : place <= m ? 3 * m + place : -(place + 1);
}

/* The same for an even side: that of a ring of side 6 or 8, lengthened by runs that sum to 0. */
static int even_label(int side, bool on_top, int place)
{
    static const int smallest_rings[2][2][6] = {
        {{6, 10, -7, -8}, {9, -3, -4, -5}},
        {{9, 12, 14, -10, -11, -13}, {7, 8, -3, -4, -5, -6}},
    };
    if (place == 0 || place == side - 1)
        return place == 0 ? 1 : 2;
    int listed = is_doubly_even(side) ? 6 : 4, beyond = place - 1 - listed;
    if (beyond < 0)
        return smallest_rings[is_doubly_even(side)][on_top][place - 1];
    int label = 2 * listed + 3 + 8 * (beyond / 4) + (on_top ? 0 : 4) + beyond % 4;
    return beyond % 4 == 0 || beyond % 4 == 3 ? label : -label;
}

static int edge_label(int side, bool on_top, int place)
{
    return is_odd(side) ? odd_label(side / 2, on_top, place) : even_label(side, on_top, place);
}

/* The label of a cell on the ring, counting rows and columns from the ring's own corner. */
static int ring_label(int side, int row, int col)
{
    int last = side - 1;
    if (row == 0)
        return edge_label(side, true, col);
    if (row == last)
        return -edge_label(side, true, col == 0 || col == last ? last - col : col);
    return col == 0 ? edge_label(side, false, row) : -edge_label(side, false, row);
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* The side of the ring, or of the core, that holds the cell. */
static int side_at(int n, int row, int col)
{
    int side = n - 2 * least(least(row, n - 1 - row), least(col, n - 1 - col));
    return side > 4 ? side : is_odd(n) ? 3 : 4;
}

static int64_t entry_at(int n, int row, int col)
{
    int side = side_at(n, row, col), margin = (n - side) / 2;
    int64_t cells = (int64_t)n * n, used = (cells - (int64_t)side * side) / 2;
    row -= margin;
    col -= margin;

    int label;
    if (side == 4) /* the doubly even square */
        label = (row == col || row + col == 3 ? -1 : 1) * (4 * row + col + 1);
    else if (side == 3 && row == 1 && col == 1)
        label = 5;
    else
        label = ring_label(side, row, col);
    return label > 0 ? used + label : cells + 1 - used + label;
}

static void run(const luoshu_square *square, int row, int col, int count, int64_t *entries)
{
    for (int i = 0; i < count; i++)
        entries[i] = entry_at(square->facts.order, row, col + i);
}

static bool tell(const luoshu_square *square, luoshu_story *story)
{
    int n = square->facts.order;
    for (int side = side_at(n, n / 2, n / 2); side <= n; side += 2) {
        luoshu_stage *stage = story_add(story, side > 4 ? "ring" : "core", 4 * side, 0);
        if (stage == NULL)
            return false;
        COMPOSE(&stage->text, side > 4 ? MSG_BORDERED_RING : MSG_BORDERED_CORE, arg_int(side),
                arg_int(square->facts.smallest + square->facts.largest));
        for (int cell = 0; cell < n * n; cell++)
            if (side_at(n, cell / n, cell % n) == side)
                stage_add_cell(stage, cell / n, cell % n, entry_at(n, cell / n, cell % n));
    }
    return true;
}

const luoshu_method METHOD_BORDERED = {
    .name = "bordered",
    .aliases = (const char *const[]){"concentric", NULL},
    .description = MSG_BORDERED,
    .orders = MSG_ORDERS_BORDERED,
    .guarantees = LUOSHU_MAGIC | LUOSHU_NORMAL | LUOSHU_CONCENTRIC | LUOSHU_BORDERED,
    .takes = LUOSHU_TAKES_SERIES,
    .construction =
        &(const luoshu_construction){.fits = fits, .disproof = disproof, .run = run, .tell = tell},
};
