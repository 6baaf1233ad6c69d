/* Moving puzzles into and out of the batch solver's lanes. */
#include <string.h>

#include "sudoku/search/simd/lanes_layout.h"

/* Shuffles that interleave four lanes of one vector with the same four of another. */
#define ZIP_FOUR(i) \
    (i), WIDTH + (i), (i) + 1, WIDTH + (i) + 1, (i) + 2, WIDTH + (i) + 2, (i) + 3, WIDTH + (i) + 3
#define ZIP_NEXT_FOUR(i) ZIP_FOUR((i) + 4)

/* Three perfect shuffles transpose each 8×8 block of eight rows. */
INLINE void turn_rows(lane_row rows[8], int slice)
{
    vector before[8], after[8];
    EACH (i, 8)
        after[i] = SLICE(rows[i]);
    EACH (round, 3) {
        EACH (i, 8)
            before[i] = after[i];
        EACH (i, 4) {
            after[2 * i] = __builtin_shufflevector(before[i], before[i + 4], EACH_EIGHT(ZIP_FOUR));
            after[2 * i + 1] =
                __builtin_shufflevector(before[i], before[i + 4], EACH_EIGHT(ZIP_NEXT_FOUR));
        }
    }
    EACH (i, 8)
        SLICE(rows[i]) = after[i];
}

static TARGET void turn(lane_grids *grids, uint32_t wanted)
{
    EACH_SLICE (wanted)
        for (int first = 0; first < LANE_CELLS; first += 8)
            turn_rows(&grids->cells[first], slice);
}

typedef uint8_t byte_vector __attribute__((vector_size(WIDTH)));

/* 2 to the power of a number below 8. Only some CPUs can shift each lane its own way. */
INLINE vector power_of_two(vector exponent)
{
#if WIDTH == 32 || defined(__aarch64__)
    return 1 << exponent;
#else
    vector one = (vector){0} + 1;
    return (one + (exponent & 1)) * larger(one, (exponent & 2) * 2) *
           larger(one, (exponent & 4) * 4);
#endif
}

/* A number past 9 leaves its cell with no digit, and so the puzzle with no solution. */
INLINE vector candidates_of(vector given)
{
    vector up_to_eight = power_of_two((given - 1) & 7) & (given < 9);
    return up_to_eight | (256 & (given == 9)) | (ALL_NINE & (given == 0));
}

/* One more than the place of the only bit, found by binary search. */
INLINE vector digit_of(vector only)
{
    return 8 - (1 & ((only & 0x1aa) == 0)) - (2 & ((only & 0x1cc) == 0)) -
           (4 & ((only & 0x1f0) == 0)) + (only >> 8);
}

/* Both take the first 80 cells in vectors, of which the last may overlap, and then the 81st. */
enum { LAST_CELL = 80, VECTORS = (LAST_CELL + WIDTH - 1) / WIDTH };

static inline int start_of(int index)
{
    return index < VECTORS - 1 ? index * WIDTH : LAST_CELL - WIDTH;
}

static TARGET void unpack(const uint8_t *givens, int16_t *cells)
{
    EACH (i, VECTORS) {
        byte_vector bytes;
        memcpy(&bytes, givens + start_of(i), sizeof bytes);
        vector candidates = candidates_of(__builtin_convertvector(bytes, vector));
        memcpy(cells + start_of(i), &candidates, sizeof candidates);
    }
    int last = givens[LAST_CELL];
    cells[LAST_CELL] = (int16_t)((last <= 9 ? (1 << last >> 1) - (last == 0) : 0) & ALL_NINE);
}

static TARGET void pack(const int16_t *cells, uint8_t *digits)
{
    EACH (i, VECTORS) {
        vector only;
        memcpy(&only, cells + start_of(i), sizeof only);
        byte_vector bytes = __builtin_convertvector(digit_of(only), byte_vector);
        memcpy(digits + start_of(i), &bytes, sizeof bytes);
    }
    digits[LAST_CELL] = (uint8_t)(1 + __builtin_ctz(cells[LAST_CELL]));
}
