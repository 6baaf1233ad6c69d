/*
 * Sets of a problem's numbers, a bit for each.
 *
 * When the numbers are all below 128, the number k is bit k. The partners of a set, those that
 * make up a given sum with one of its members, are then the set read backwards and shifted:
 *
 *     bit          0 1 2 3 4 5 6 7
 *     the set      . x x . . . x .     1, 2, 6
 *     partners     . x . . . x x .     6, 5, 1 for the sum 7
 *
 * Otherwise the k-th smallest number is bit k, and partners are looked up one by one.
 */
#ifndef SQUARE_COMPLETE_NUMBERSET_H
#define SQUARE_COMPLETE_NUMBERSET_H

#include "square/complete/placing.h"

enum { NUMBERSET_BITS = 128 };

#define EVERY_OTHER_BIT UINT64_C(0x5555555555555555)
#define EVERY_OTHER_PAIR UINT64_C(0x3333333333333333)
#define EVERY_OTHER_NIBBLE UINT64_C(0x0f0f0f0f0f0f0f0f)

__extension__ typedef unsigned __int128 numberset;

typedef struct numbering {
    bool is_direct; /* the number k is bit k */
    int bits;
    int64_t number[NUMBERSET_BITS]; /* by bit, ascending */
} numbering;

static inline numberset numberset_of(int bit)
{
    return (numberset)1 << bit;
}

static inline bool numberset_has_many(numberset set)
{
    return (set & (set - 1)) != 0;
}

static inline int numberset_lowest(numberset set)
{
    uint64_t low = (uint64_t)set;
    return low != 0 ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}

static inline int numberset_highest(numberset set)
{
    uint64_t high = (uint64_t)(set >> 64);
    return high != 0 ? 127 - __builtin_clzll(high) : 63 - __builtin_clzll((uint64_t)set);
}

/* The number of bits in each group of four. */
static inline uint64_t count_by_nibble(uint64_t word)
{
    word -= word >> 1 & EVERY_OTHER_BIT;
    return (word & EVERY_OTHER_PAIR) + (word >> 2 & EVERY_OTHER_PAIR);
}

/* By hand, because without a popcount instruction the builtin is two library calls. */
static inline int numberset_size(numberset set)
{
    uint64_t nibbles = count_by_nibble((uint64_t)set) + count_by_nibble((uint64_t)(set >> 64));
    uint64_t bytes = (nibbles & EVERY_OTHER_NIBBLE) + (nibbles >> 4 & EVERY_OTHER_NIBBLE);
    return (int)(bytes * (UINT64_MAX / 0xff) >> 56);
}

/* The bits of all the numbers less than `limit`. */
static inline numberset numberset_below(const numbering *scale, int64_t limit)
{
    int64_t bits = limit < 0 ? 0 : limit;
    if (!scale->is_direct) {
        bits = 0;
        for (int step = NUMBERSET_BITS; step > 0; step /= 2)
            if (bits + step <= scale->bits && scale->number[bits + step - 1] < limit)
                bits += step;
    }
    return bits < NUMBERSET_BITS ? numberset_of((int)bits) - 1 : ~(numberset)0;
}

/* The bit of one number, or the empty set if it has none. */
static inline numberset numberset_just(const numbering *scale, int64_t number)
{
    if (scale->is_direct)
        return number >= 0 && number < NUMBERSET_BITS ? numberset_of((int)number) : 0;
    return numberset_below(scale, number + 1) & ~numberset_below(scale, number);
}

/* The number that would be its own partner in this sum. */
static inline numberset numberset_half(const numbering *scale, int64_t sum)
{
    return sum % 2 == 0 ? numberset_just(scale, sum / 2) : 0;
}

static inline uint64_t reverse_word(uint64_t word)
{
    word = (word >> 1 & EVERY_OTHER_BIT) | (word & EVERY_OTHER_BIT) << 1;
    word = (word >> 2 & EVERY_OTHER_PAIR) | (word & EVERY_OTHER_PAIR) << 2;
    return __builtin_bswap64((word >> 4 & EVERY_OTHER_NIBBLE) | (word & EVERY_OTHER_NIBBLE) << 4);
}

/* What numberset_partners takes, so that a loop over sums reverses its set only once. */
static inline numberset numberset_prepare(const numbering *scale, numberset set)
{
    if (!scale->is_direct)
        return set;
    return (numberset)reverse_word((uint64_t)set) << 64 | reverse_word((uint64_t)(set >> 64));
}

static inline numberset numberset_partners(const numbering *scale, numberset prepared, int64_t sum)
{
    if (scale->is_direct) {
        int64_t shift = sum - (NUMBERSET_BITS - 1);
        if (shift <= -NUMBERSET_BITS || shift >= NUMBERSET_BITS)
            return 0;
        return shift < 0 ? prepared >> -shift : prepared << shift;
    }
    numberset partners = 0;
    for (int bit = scale->bits - 1; prepared != 0; prepared &= prepared - 1) {
        int64_t wanted = sum - scale->number[numberset_lowest(prepared)];
        while (bit > 0 && scale->number[bit] > wanted)
            bit--;
        partners |= scale->number[bit] == wanted ? numberset_of(bit) : 0;
    }
    return partners;
}

#endif
