/*
 * Walks the ways to split the numbers of a square into n series: its rows, or its columns.
 *
 * Each line in turn must hold the least pivot that is still unused, so every partition is met
 * once. The last line is what the others leave, and has the right sum of itself.
 *
 * The walk may be thinned: of all the choices that it meets for line i, it follows only every
 * strides[i]-th. If skips[i] starts at random below strides[i], every partition has the same
 * chance to be met, which is one in the product of the strides.
 */
#ifndef SQUARE_COUNT_PARTITION_H
#define SQUARE_COUNT_PARTITION_H

#include "square/count/series.h"

typedef struct partition_walk {
    int order;
    series pivots;
    series lines[SERIES_MAX_ORDER]; /* the caller sets the first */
    size_t strides[SERIES_MAX_ORDER], skips[SERIES_MAX_ORDER];
    void (*on_partition)(void *context, const series *lines);
    void *context;
} partition_walk;

/*
 * Completes the lines from `line` on, out of `candidates`, which are in order of their least pivot
 * and share no number with the earlier lines. Bits above the numbers are the caller's, and are
 * passed on. `scratch` has room for `order` times `count` series, and the slack.
 */
void partition_complete(partition_walk *walk, int line, const series *candidates, size_t count,
                        series *scratch);

enum { PARTITION_SLACK = 3 };

/*
 * Copies the candidates that share no number with `taken`, and returns how many. `kept` has room
 * for count + PARTITION_SLACK. The portable form is what runs where the CPU has nothing faster.
 */
size_t partition_filter(const series *candidates, size_t count, series taken, series *kept);
size_t partition_filter_portable(const series *candidates, size_t count, series taken,
                                 series *kept);

#endif
