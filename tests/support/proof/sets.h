/*
 * Sets of cells, digits, houses and candidates, and who sees whom. Houses 0 to 8 are the rows,
 * 9 to 17 the columns and 18 to 26 the boxes.
 */
#ifndef SUPPORT_PROOF_SETS_H
#define SUPPORT_PROOF_SETS_H

#include "luoshu/logic.h"

/* Member m is bit m, so one set of functions serves all three. */
__extension__ typedef unsigned __int128 bit_set;
typedef bit_set cell_set;
typedef unsigned digit_set, house_set;

enum { ROWS = 0777, COLUMNS = ROWS << 9, BOXES = ROWS << 18, LINES = ROWS | COLUMNS };
enum { ALL_DIGITS = 0777 << 1 };
#define ALL_CELLS (((cell_set)1 << 81) - 1)

static inline bit_set only(int member)
{
    return (bit_set)1 << member;
}

static inline bool has(bit_set set, int member)
{
    return set >> member & 1;
}

static inline bool within(bit_set part, bit_set whole)
{
    return (part & ~whole) == 0;
}

static inline int size_of(bit_set set)
{
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

/* The least member of a set that is not empty. */
static inline int first_of(bit_set set)
{
    uint64_t low = (uint64_t)set, high = (uint64_t)(set >> 64);
    return low != 0 ? __builtin_ctzll(low) : 64 + __builtin_ctzll(high);
}

static inline int second_of(bit_set set)
{
    return first_of(set & (set - 1));
}

/* The least member that is at least `from`, or -1. */
static inline int next_of(bit_set set, int from)
{
    return set >> from != 0 ? from + first_of(set >> from) : -1;
}

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name in a declaration */
#define EACH(name, set) for (int name = next_of(set, 0); name >= 0; name = next_of(set, name + 1))

static inline int house_number(luoshu_house house)
{
    return 9 * (int)house.kind + house.index;
}

static inline house_set houses_at(int cell)
{
    return 1U << cell / 9 | 1U << (9 + cell % 9) | 1U << (18 + cell / 27 * 3 + cell % 9 / 3);
}

static inline cell_set cells_in(int house)
{
    const cell_set three_rows = 01001001, left_column = three_rows * (1 | only(27) | only(54));
    if (house < 9)
        return (cell_set)0777 << 9 * house;
    if (house < 18)
        return left_column << (house - 9);
    return three_rows * 7 << ((house - 18) / 3 * 27 + house % 3 * 3);
}

static inline cell_set cells_in_any(house_set houses)
{
    cell_set cells = 0;
    EACH (house, houses)
        cells |= cells_in(house);
    return cells;
}

/* The cells that lie in at least two of the houses. */
static inline cell_set cells_in_two(house_set houses)
{
    cell_set once = 0, twice = 0;
    EACH (house, houses) {
        twice |= once & cells_in(house);
        once |= cells_in(house);
    }
    return twice;
}

static inline house_set houses_touching(cell_set cells)
{
    house_set houses = 0;
    EACH (cell, cells)
        houses |= houses_at(cell);
    return houses;
}

static inline house_set houses_holding(cell_set cells)
{
    house_set houses = LINES | BOXES;
    EACH (cell, cells)
        houses &= houses_at(cell);
    return houses;
}

/* No cell sees itself. */
static inline cell_set seen_by(int cell)
{
    return cells_in_any(houses_at(cell)) & ~only(cell);
}

static inline cell_set seen_by_all(cell_set cells)
{
    cell_set seen = ALL_CELLS;
    EACH (cell, cells)
        seen &= seen_by(cell);
    return seen;
}

static inline cell_set seen_by_any(cell_set cells)
{
    cell_set seen = 0;
    EACH (cell, cells)
        seen |= seen_by(cell);
    return seen;
}

typedef struct candidate_set {
    cell_set of[10]; /* the cells of each digit */
} candidate_set;

candidate_set set_of(cell_set cells, digit_set digits);
candidate_set set_of_one(luoshu_candidate candidate);
candidate_set set_union(candidate_set first, candidate_set second);
candidate_set set_common(candidate_set first, candidate_set second);
candidate_set set_minus(candidate_set first, candidate_set second);
bool set_within(candidate_set part, candidate_set whole);
bool set_equals(candidate_set first, candidate_set second);
int set_size(candidate_set set);
cell_set set_cells(candidate_set set);
digit_set set_digits(candidate_set set);

/* The candidates that cannot be true if any member is, whichever member that is. */
candidate_set set_rivals(candidate_set set);

#endif
