/*
 * All the reasoning of the 9×9 solvers: one step in one box, without a branch.
 *
 * A box is nine vectors of candidates. It knows the rest of the grid only by what the other two
 * boxes of its band, and of its stack, say of their triads: which digits each may hold, and must.
 *
 *                     ↕   ↕   ↕    three triads DOWN
 *                   +-----------+
 *     three       ↔ | 0   1   2 |      A step hears the four neighbours, places the
 *     triads      ↔ | 3   4   5 |      singles, and describes the box's own triads.
 *     ACROSS      ↔ | 6   7   8 |
 *                   +-----------+
 *
 * The lanes are independent, and may be one box of many puzzles or the nine boxes of one.
 */
#ifndef SUDOKU_SEARCH_SIMD_RULES_H
#define SUDOKU_SEARCH_SIMD_RULES_H

#include "sudoku/search/simd/vector.h"

typedef struct triads {
    vector may[3], must[3];
} triads;

/* The three triads of a box, one way, are i, next(i) and next(next(i)). */
static inline int next(int i)
{
    return (i + 1) % 3;
}

/* The place in its box of the k-th cell of a triad. */
static inline int place_of(int way, int triad, int k)
{
    return way == ACROSS ? 3 * triad + k : triad + 3 * k;
}

/*
 * Locked candidates. `rest` is the rest of the three lines. A triad cannot hold a digit that the
 * rest of its line must hold, nor one that a parallel triad needs because its line has no other.
 */
INLINE void hear_neighbours(vector cells[9], int way, const triads *rest)
{
    EACH (i, 3) {
        vector allowed = rest->may[next(i)] & rest->may[next(next(i))] & ~rest->must[i];
        EACH (k, 3)
            cells[place_of(way, i, k)] &= allowed;
    }
}

/* A digit with one cell left in the box takes that cell. Returns the digits that have several. */
INLINE vector place_hidden_singles(vector cells[9])
{
    vector seen = {0}, repeated = {0};
    EACH (place, 9) {
        repeated |= seen & cells[place];
        seen |= cells[place];
    }
    EACH (place, 9) {
        vector hidden = cells[place] & ~repeated;
        cells[place] = hidden | (cells[place] & (hidden == 0));
    }
    return repeated;
}

typedef struct singles {
    vector is_single[9];
    vector placed; /* the digits that have their cell */
    vector broken; /* nonzero after a contradiction */
} singles;

/* A cell with one digit left takes it from the rest of the box. */
INLINE void place_naked_singles(vector cells[9], singles *found)
{
    vector digits[9], placed = {0}, sum = {0}, borrows = {0};
    EACH (place, 9) {
        borrows |= cells[place] - 1;
        found->is_single[place] = without_lowest(cells[place]) == 0;
        digits[place] = cells[place] & found->is_single[place];
        placed |= digits[place];
        sum += digits[place];
    }
    EACH (place, 9)
        cells[place] = (cells[place] & ~placed) | digits[place];
    found->placed = placed;
    /* The sum differs if a digit is placed twice, and only an empty cell borrows from the sign. */
    found->broken = (sum ^ placed) | (borrows < 0);
}

INLINE void place_singles(vector cells[9], singles *found)
{
    vector repeated = place_hidden_singles(cells);
    place_naked_singles(cells, found);
    /* Any other digit has no cell, or shares its only cell with another such digit. */
    found->broken |= (repeated | found->placed) ^ ALL_NINE;
}

/* A triad must hold the digits that the rest of its box cannot, and all if it has only three. */
INLINE void describe_triads(const vector cells[9], int way, triads *own)
{
    EACH (i, 3)
        own->may[i] =
            cells[place_of(way, i, 0)] | cells[place_of(way, i, 1)] | cells[place_of(way, i, 2)];
    EACH (i, 3) {
        vector only_three = without_lowest(without_lowest(without_lowest(own->may[i]))) == 0;
        vector optional = (own->may[next(i)] | own->may[next(next(i))]) & ~only_three;
        own->must[i] = own->may[i] & ~optional;
    }
}

/* Minus the number of a triad's solved cells, being a sum of comparisons. */
INLINE vector solved_in_triad(const vector is_single[9], int way, int triad)
{
    return is_single[place_of(way, triad, 0)] + is_single[place_of(way, triad, 1)] +
           is_single[place_of(way, triad, 2)];
}

/* The merit of a guess counts the cell's unsolved peers, above seven bits that name the cell. */
enum { PEERS = 20, PER_PEER = 128 };

#endif
