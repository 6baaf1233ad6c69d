#include "sudoku/generate/fill.h"

#include <string.h>

/* A search that has backed up this much is lost, and starting again is quicker. */
enum { TRIES_PER_CELL = 2 };

typedef struct filler {
    random_state *random;
    int size, tries_left;
    uint8_t *cells;
    uint8_t houses[LUOSHU_MAX_CELLS][3];
    uint32_t missing[3][LUOSHU_MAX_SIZE]; /* by kind of house and index */
} filler;

static uint32_t candidates_of(const filler *f, int cell)
{
    const uint8_t *houses = f->houses[cell];
    return f->missing[0][houses[0]] & f->missing[1][houses[1]] & f->missing[2][houses[2]];
}

static void toggle(filler *f, int cell, int digit)
{
    for (int kind = 0; kind < 3; kind++)
        f->missing[kind][f->houses[cell][kind]] ^= 1U << digit;
}

/* Counts up to `most`. */
static int count_up_to(uint32_t digits, int most)
{
    int count = 0;
    for (; digits != 0 && count < most; digits &= digits - 1)
        count++;
    return count;
}

/* The first empty cell with the fewest candidates, or -1. */
static int tightest_cell(const filler *f)
{
    int best = -1, fewest = f->size + 1;
    for (int cell = 0; cell < f->size * f->size && fewest > 1; cell++) {
        int count = f->cells[cell] == 0 ? count_up_to(candidates_of(f, cell), fewest) : fewest;
        if (count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

static bool fill_rest(filler *f)
{
    int cell = tightest_cell(f), digits[LUOSHU_MAX_SIZE], count = 0;
    if (cell < 0)
        return true;
    for (uint32_t rest = candidates_of(f, cell); rest != 0; rest &= rest - 1)
        digits[count++] = __builtin_ctz(rest);
    random_shuffle(f->random, digits, count);
    for (int i = 0; i < count && f->tries_left-- > 0; i++) {
        f->cells[cell] = digits[i];
        toggle(f, cell, digits[i]);
        if (fill_rest(f))
            return true;
        toggle(f, cell, digits[i]);
    }
    f->cells[cell] = 0;
    return false;
}

bool fill_grid(random_state *random, int size, uint8_t *cells)
{
    filler f = {random, size, TRIES_PER_CELL * size * size, .cells = cells};
    memset(cells, 0, (size_t)size * size);
    for (int cell = 0; cell < size * size; cell++) {
        for (luoshu_house_kind kind = LUOSHU_ROW; kind <= LUOSHU_BOX; kind++) {
            f.houses[cell][kind] = luoshu_cell_house(size, cell, kind);
            f.missing[kind][f.houses[cell][kind]] = (2U << size) - 2;
        }
    }
    return fill_rest(&f);
}
