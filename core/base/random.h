/*
 * Random numbers with explicit state, the same on every machine. The generator is SplitMix64
 * (Steele, Lea and Flood, 2014).
 */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct random_state {
    uint64_t counter;
} random_state;

/*
 * Any text is a seed, and each stream of a seed is independent of the others. Work that is
 * spread over threads takes a stream a task, so that its result does not depend on who runs it.
 */
random_state random_from_seed(const char *seed, uint64_t stream);

static inline uint64_t random_next(random_state *state)
{
    uint64_t bits = state->counter += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* From 0 to bound - 1. The bias is at most bound / 2^32. */
static inline int random_below(random_state *state, int bound)
{
    return (int)((random_next(state) >> 32) * (uint64_t)bound >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double random_unit(random_state *state)
{
    return (double)(random_next(state) >> 11) * 0x1p-53;
}

void random_shuffle(random_state *state, int *items, int count);

/* Fills `items` with 0 to count - 1 in a random order. */
void random_permutation(random_state *state, int *items, int count);

#endif
