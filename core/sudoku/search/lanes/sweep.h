/* The batch solver's reasoning: singles and locked candidates, one box at a time. */
#include "sudoku/search/lanes/vector.h"

/* What a sweep has seen so far. */
typedef struct findings {
    vector broken;     /* nonzero after a contradiction */
    vector borrows;    /* negative after an empty cell, since only 0 - 1 is negative */
    vector everywhere; /* the digits that are placed in every box */
    vector news;       /* nonzero once a digit is newly placed */
} findings;

/* The three triads of a box, one way, are i, next(i) and next(next(i)). */
static inline int next(int i)
{
    return (i + 1) % 3;
}

/*
 * Locked candidates. A triad cannot hold a digit that the rest of its line must hold, nor one
 * that a parallel triad needs because the rest of that line cannot hold it.
 */
INLINE void hear_neighbours(lane_grids *grids, int slice, int box, int way, vector cells[9])
{
    lane_triads *one = &grids->triads[boxes[box].neighbours[way][0]][way];
    lane_triads *other = &grids->triads[boxes[box].neighbours[way][1]][way];
    vector elsewhere[3];
    EACH (i, 3)
        elsewhere[i] = SLICE(one->may[i]) | SLICE(other->may[i]);
    EACH (i, 3) {
        vector taken = SLICE(one->must[i]) | SLICE(other->must[i]);
        vector allowed = elsewhere[next(i)] & elsewhere[next(next(i))] & ~taken;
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

/* A cell with one digit left takes it from the rest of the box. Returns the placed digits. */
INLINE vector place_naked_singles(vector cells[9], vector is_single[9], findings *found)
{
    vector singles[9], placed = {0}, sum = {0};
    EACH (place, 9) {
        found->borrows |= cells[place] - 1;
        is_single[place] = without_lowest(cells[place]) == 0;
        singles[place] = cells[place] & is_single[place];
        placed |= singles[place];
        sum += singles[place];
    }
    found->broken |= sum ^ placed; /* they differ if a digit is placed twice */
    EACH (place, 9)
        cells[place] = (cells[place] & ~placed) | singles[place];
    return placed;
}

/* A triad must hold the digits that the rest of its box cannot, and all if it has only three. */
INLINE void tell_neighbours(lane_grids *grids, int slice, int box, int way, const vector cells[9])
{
    lane_triads *own = &grids->triads[box][way];
    vector may[3];
    EACH (i, 3)
        may[i] =
            cells[place_of(way, i, 0)] | cells[place_of(way, i, 1)] | cells[place_of(way, i, 2)];
    EACH (i, 3) {
        vector only_three = without_lowest(without_lowest(without_lowest(may[i]))) == 0;
        vector optional = (may[next(i)] | may[next(next(i))]) & ~only_three;
        SLICE(own->may[i]) = may[i];
        SLICE(own->must[i]) = may[i] & ~optional;
    }
}

INLINE void count_solved(lane_triads triads[2], int slice, const vector is_single[9])
{
    EACH (way, 2)
        EACH (i, 3)
            SLICE(triads[way].solved[i]) = is_single[place_of(way, i, 0)] +
                                           is_single[place_of(way, i, 1)] +
                                           is_single[place_of(way, i, 2)];
}

INLINE void sweep_box(lane_grids *grids, int slice, int box, findings *found)
{
    lane_row *rows = &grids->cells[boxes[box].corner];
    vector cells[9];
    EACH (place, 9)
        cells[place] = SLICE(rows[offset_of(place)]);
    EACH (way, 2)
        hear_neighbours(grids, slice, box, way, cells);

    vector repeated = place_hidden_singles(cells);
    vector is_single[9], placed = place_naked_singles(cells, is_single, found);
    count_solved(grids->triads[box], slice, is_single);
    /* Any other digit has no cell, or shares its only cell with another such digit. */
    found->broken |= (repeated | placed) ^ ALL_NINE;
    found->everywhere &= placed;
    found->news |= placed ^ SLICE(grids->placed[box]);
    SLICE(grids->placed[box]) = placed;

    EACH (place, 9)
        SLICE(rows[offset_of(place)]) = cells[place];
    EACH (way, 2)
        tell_neighbours(grids, slice, box, way, cells);
}

INLINE void forget_triads(lane_triads *triads, int slice, vector replaced)
{
    EACH (i, 3) {
        SLICE(triads->may[i]) |= replaced;
        SLICE(triads->must[i]) &= ~replaced;
    }
}

/* The first box of a band or stack speaks before the others listen, so it is left alone. */
INLINE void forget_replaced(lane_grids *grids, int slice)
{
    vector replaced = SLICE(grids->replaced);
    SLICE(grids->replaced) = (vector){0};
    EACH (box, 9) {
        SLICE(grids->placed[box]) &= ~replaced;
        if (box % 3 > 0)
            forget_triads(&grids->triads[box][ACROSS], slice, replaced);
        if (box / 3 > 0)
            forget_triads(&grids->triads[box][DOWN], slice, replaced);
    }
}

/*
 * Visits the boxes in turn, so that each hears what the earlier ones have just learnt. A grid of
 * nine full boxes is therefore right: each was checked against the final form of those before it.
 */
INLINE void sweep_slice(lane_grids *grids, int slice)
{
    forget_replaced(grids, slice);
    findings found = {.everywhere = ~(vector){0}};
    for (int box = 0; box < 9; box++)
        sweep_box(grids, slice, box, &found);
    vector failed = (found.broken != 0) | (found.borrows < 0);
    vector full = found.everywhere == ALL_NINE;
    SLICE(grids->solved) = full & ~failed;
    SLICE(grids->ended) = full | failed;
    SLICE(grids->stuck) = (found.news == 0) & ~(full | failed);
}

static TARGET void sweep(lane_grids *grids, uint32_t wanted)
{
    EACH_SLICE (wanted)
        sweep_slice(grids, slice);
}
