/*
 * Magic series: the sets of n numbers that could be a line of a magic square of order n.
 * Numbers run from 0 to n² - 1 here, and number v is bit v of a set.
 */
#ifndef SQUARE_COUNT_SERIES_H
#define SQUARE_COUNT_SERIES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SERIES_MAX_ORDER = 6 };

typedef uint64_t series;

static inline int series_sum(int n)
{
    return n * (n * n - 1) / 2;
}

static inline series series_all_numbers(int n)
{
    return ((series)1 << n * n) - 1;
}

static inline int series_least(series set)
{
    return __builtin_ctzll(set);
}

/* The set that holds only the least number of this one. */
static inline series series_first(series set)
{
    return set & -set;
}

/*
 * Every series of an order from 3 to SERIES_MAX_ORDER, by least number and then by sum of squares.
 * The caller frees the list. NULL if memory runs out.
 */
series *series_list(int n, size_t *count);

/* The most series that series_crossing can write. */
size_t series_crossing_limit(int n);

/*
 * Writes the series that take one number from each of n rows, in order of the number that they
 * take from rows[0], and returns how many. Those that take its largest are left out: the last
 * column of a square is whatever the others leave.
 */
size_t series_crossing(const series *rows, int n, series *crossing);

#endif
