/*
 * The 9×9 board as bit sets.
 *
 *     cell     0 to 80, in reading order        cellset    bit `cell`
 *     digit    1 to 9                           digitset   bit `digit - 1`
 *     house    rows 0-8, columns 9-17,          houseset   bit `house`
 *              boxes 18-26
 *     place    0 to 8, within a house           placeset   bit `place`
 *
 * Sets are plain integers: join them with |, meet them with &, and subtract with & ~.
 */
#ifndef SUDOKU_LOGIC_GEOMETRY_H
#define SUDOKU_LOGIC_GEOMETRY_H

#include "luoshu/sudoku.h"

__extension__ typedef unsigned __int128 cellset;
typedef unsigned digitset, houseset, placeset;

enum { CELLS = 81, HOUSES = 27, FIRST_ROW = 0, FIRST_COL = 9, FIRST_BOX = 18, ALL_NINE = 0x1ff };

enum { ALL_ROWS = 0777, ALL_COLS = 0777000, ALL_BOXES = 0777000000, ALL_HOUSES = 0777777777 };

#define ALL_CELLS (((cellset)1 << CELLS) - 1)

extern const cellset cell_bit[CELLS];
extern const cellset cell_peers[CELLS];    /* the 20 other cells that share a house with it */
extern const uint8_t cell_house[CELLS][3]; /* by luoshu_house_kind */
extern const uint8_t cell_place[CELLS][3]; /* its place in each of those houses */
extern const houseset cell_houses[CELLS];  /* the same three, as a set */
extern const cellset house_cells[HOUSES];
extern const uint8_t house_cell[HOUSES][9]; /* by place */
extern const uint8_t nine_bit_count[ALL_NINE + 1];

/* The size of a digitset or a placeset. */
static inline int count9(unsigned set)
{
    return nine_bit_count[set];
}

/* Adds bits in parallel, as the baseline x86-64 has no instruction that counts them. */
static inline int count64(uint64_t set)
{
    set -= set >> 1 & 0x5555555555555555;
    set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
    return (int)(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

static inline int cells_count(cellset set)
{
    return count64((uint64_t)set) + count64((uint64_t)(set >> 64));
}

static inline bool is_single(unsigned set)
{
    return set != 0 && (set & (set - 1)) == 0;
}

static inline bool cells_single(cellset set)
{
    return set != 0 && (set & (set - 1)) == 0;
}

static inline bool cells_have(cellset set, int cell)
{
    return (set & cell_bit[cell]) != 0;
}

/* A blank gives the empty set. */
static inline digitset digit_bit(int digit)
{
    return 1U << digit >> 1;
}

/* The three functions named "first" need a set that is not empty. */
static inline int first_bit(unsigned set)
{
    return __builtin_ctz(set);
}

static inline int first_digit(digitset set)
{
    return __builtin_ctz(set) + 1;
}

static inline int first_cell(cellset set)
{
    uint64_t low = (uint64_t)set;
    return low != 0 ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}

/* Loops that declare `item` and give it each member of a set, from the lowest. */
#define EACH_(type, first, item, set)                                                      \
    for (int(item) = 0, item##_once = 1; item##_once; item##_once = 0)                     \
        for (type item##_rest = (set); item##_rest && ((item) = first(item##_rest), true); \
             item##_rest &= item##_rest - 1)
#define EACH_BIT(item, set) EACH_(unsigned, first_bit, item, set)
#define EACH_DIGIT(item, set) EACH_(digitset, first_digit, item, set)
#define EACH_CELL(item, set) EACH_(cellset, first_cell, item, set)

static inline bool cell_sees(int cell, int other)
{
    return cells_have(cell_peers[cell], other);
}

/* The cells that see every cell of the set. */
static inline cellset cells_seeing_all(cellset set)
{
    cellset seeing = ALL_CELLS;
    EACH_CELL (cell, set)
        seeing &= cell_peers[cell];
    return seeing;
}

/* The cells that see some cell of the set. */
static inline cellset cells_seeing_any(cellset set)
{
    cellset seeing = 0;
    EACH_CELL (cell, set)
        seeing |= cell_peers[cell];
    return seeing;
}

/* The houses that hold every cell of the set. */
static inline houseset houses_holding(cellset set)
{
    houseset houses = ALL_HOUSES;
    EACH_CELL (cell, set)
        houses &= cell_houses[cell];
    return houses;
}

static inline cellset cells_at(int house, placeset places)
{
    cellset cells = 0;
    EACH_BIT (place, places)
        cells |= cell_bit[house_cell[house][place]];
    return cells;
}

static inline luoshu_house house_public(int house)
{
    return (luoshu_house){(luoshu_house_kind)(house / 9), house % 9};
}

static inline int house_number(luoshu_house house)
{
    return (int)house.kind * 9 + house.index;
}

#endif
