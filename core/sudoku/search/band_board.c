#include "sudoku/search/band_board.h"

static const band_cells every_cell = {BAND_ALL, BAND_ALL, BAND_ALL, 0};

/* Each of these four moves a set one place round its cycle of three. */

static inline band_cells next_row(band_cells cells)
{
    return cells >> 9 | (cells & BAND_ROW) << 18;
}

static inline band_cells next_box(band_cells cells)
{
    return (cells >> 3 & 0077077077) | (cells & BAND_BOX) << 6;
}

static inline band_cells next_column(band_cells columns)
{
    return (columns >> 1 & 0333) | (columns & 0111) << 2;
}

static inline band_cells next_band(band_cells cells)
{
    return __builtin_shufflevector(cells, cells, 1, 2, 0, 3);
}

/* Keeps the triads for which the other two rows can take the other two boxes. */
static inline band_cells narrow_bands(band_cells places)
{
    band_cells triads = (places | places >> 1 | places >> 2) & 0111111111;
    band_cells second = next_row(triads), third = next_row(second);
    band_cells kept = next_box((second & next_box(third)) | (next_box(second) & third));
    return places & ((kept << 3) - kept);
}

/* Keeps the upright triads for which the other two bands can take the other two columns. */
static inline band_cells narrow_stacks(band_cells places)
{
    band_cells columns = (places | places >> 9 | places >> 18) & BAND_ROW;
    band_cells second = next_band(columns), third = next_band(second);
    band_cells kept = next_column((second & next_column(third)) | (next_column(second) & third));
    return places & (kept | kept << 9 | kept << 18);
}

/* The whole rows that hold any of the cells. The addition carries into each row's top bit. */
static inline band_cells rows_of(band_cells cells)
{
    band_cells top = (((cells & 0377377377) + 0377377377) | cells) & 0400400400;
    return (top << 1) - (top >> 8);
}

/* The cells that are alone in their row. An empty row garbles this, but then all is lost. */
static inline band_cells alone_in_row(band_cells places)
{
    band_cells without_first = places & (places - BAND_COLUMN);
    return places & ~rows_of(without_first);
}

/* How many digits each cell has, as far as three. */
typedef struct census {
    band_cells once, twice, thrice;
} census;

static inline void census_add(census *count, band_cells places)
{
    count->thrice |= count->twice & places;
    count->twice |= count->once & places;
    count->once |= places;
}

/* Applies every rule once. Returns the cells that lost a digit, and adds any fault to `faults`. */
static inline band_cells sweep(band_board *board, band_cells *faults)
{
    band_cells narrowed[9], alone[9], claimed = {0}, changed = {0};
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; digit++) {
        band_cells places = board->places[digit], sure = places & ~board->open;
        places &= ~rows_of(sure) | sure;
        narrowed[digit] = narrow_stacks(narrow_bands(places));
        alone[digit] = alone_in_row(narrowed[digit]);
        *faults |= (claimed & alone[digit]) | (band_cells)(narrowed[digit] == 0);
        claimed |= alone[digit];
    }

    census count = {{0}, {0}, {0}};
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; digit++) {
        band_cells places = narrowed[digit] & (~claimed | alone[digit]);
        changed |= places ^ board->places[digit];
        board->places[digit] = places;
        census_add(&count, places);
    }
    /* A cell has no digit, or it was sure of one that another cell of its row is sure of too. */
    *faults |= ~count.once | (~board->open & ~claimed);
    board->open = count.twice;
    board->pairs = count.twice & ~count.thrice;
    return changed;
}

bool band_settle(band_board *board)
{
    for (;;) {
        band_cells faults = {0};
        band_cells changed = sweep(board, &faults);
        if (!band_is_empty(faults & every_cell))
            return false;
        if (band_is_empty(changed))
            return true;
    }
}

void band_load(band_board *board, const uint8_t cells[81])
{
    band_cells holding[10] = {{0}};
    for (int place = 0; place < 27; place++)
        for (int band = 0; band < 3; band++)
            holding[cells[27 * band + place]][band] |= UINT32_C(1) << place;
    board->open = board->pairs = holding[0];
    for (int digit = 0; digit < 9; digit++)
        board->places[digit] = holding[0] | holding[digit + 1];
}

void band_store(const band_board *board, uint8_t cells[81])
{
    for (int digit = 0; digit < 9; digit++)
        for (int band = 0; band < 3; band++) {
            uint32_t places = board->places[digit][band];
            for (int row = 0; row < 3; row++, places &= places - 1)
                cells[27 * band + __builtin_ctz(places)] = (uint8_t)(digit + 1);
        }
}
