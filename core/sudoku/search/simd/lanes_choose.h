/* Where each lane of the batch solver should guess. */
#include "sudoku/search/simd/lanes_layout.h"

/* The signed comparison also turns away a cell with one digit, whose `rest` is 0. */
INLINE vector is_pair(vector digits)
{
    vector rest = without_lowest(digits);
    return (rest ^ (rest - 1)) > rest - 1;
}

static inline int line_of(int box, int way, int triad)
{
    return (way == ACROSS ? box / 3 : box % 3) * 3 + triad;
}

/* A cell's row and its column each bring a share of its merit, so a cell costs one addition. */
INLINE vector best_merit_in(lane_grids *grids, int slice, int box, vector line_shares[2][9])
{
    lane_triads *own = grids->triads[box];
    vector shares[2][3], in_box = {0}, best = {0};
    EACH (i, 3)
        in_box += SLICE(own[ACROSS].solved[i]);
    EACH (i, 3) {
        shares[ACROSS][i] = line_shares[ACROSS][line_of(box, ACROSS, i)] +
                            (in_box - SLICE(own[ACROSS].solved[i])) * PER_PEER;
        shares[DOWN][i] =
            line_shares[DOWN][line_of(box, DOWN, i)] - SLICE(own[DOWN].solved[i]) * PER_PEER;
    }
    lane_row *rows = &grids->cells[boxes[box].corner];
    EACH (place, 9) {
        vector merit = shares[ACROSS][place / 3] + shares[DOWN][place % 3];
        best = larger(best, merit & is_pair(SLICE(rows[offset_of(place)])));
    }
    return best;
}

INLINE vector solved_in_line(lane_grids *grids, int slice, int way, int line)
{
    vector solved = {0};
    EACH (k, 3)
        solved += SLICE(grids->triads[place_of(way, line / 3, k)][way].solved[line % 3]);
    return solved;
}

/* Of the cells with two digits, picks the one with the most unsolved peers. */
INLINE void choose_in_slice(lane_grids *grids, int slice)
{
    vector line_shares[2][9], best = {0};
    EACH (line, 9) {
        int16_t row_start = 9 * line, all_unsolved = PEERS * PER_PEER + line + 1;
        line_shares[ACROSS][line] =
            solved_in_line(grids, slice, ACROSS, line) * PER_PEER + row_start;
        line_shares[DOWN][line] =
            solved_in_line(grids, slice, DOWN, line) * PER_PEER + all_unsolved;
    }
    EACH (box, 9)
        best = larger(best, best_merit_in(grids, slice, box, line_shares));
    SLICE(grids->choice) = (best & (PER_PEER - 1)) - 1;
}

static TARGET void choose(lane_grids *grids, uint32_t wanted)
{
    EACH_SLICE (wanted)
        choose_in_slice(grids, slice);
}
