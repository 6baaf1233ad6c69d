#include "square/count/partition.h"

/* How many candidates hold the pivot. They come first, so a binary search finds their end. */
static size_t count_choices(const series *candidates, size_t count, series pivot)
{
    size_t known = 0;
    for (size_t half; (half = count / 2) > 0; count -= half)
        known += candidates[known + half] & pivot ? half : 0;
    return known + ((candidates[known] & pivot) != 0);
}

/* Each candidate for the last line but one completes a partition. */
static inline void finish(partition_walk *walk, int line, series unused, const series *choices,
                          size_t count)
{
    size_t at = walk->skips[line];
    for (; at < count; at += walk->strides[line]) {
        walk->lines[line] = choices[at];
        walk->lines[line + 1] = unused & ~choices[at];
        walk->on_partition(walk->context, walk->lines);
    }
    walk->skips[line] = at - count;
}

static void descend(partition_walk *walk, int line, series unused, const series *candidates,
                    size_t count, series *scratch)
{
    if (count == 0)
        return;
    size_t choices = count_choices(candidates, count, series_first(walk->pivots & unused));
    if (line + 2 == walk->order) {
        finish(walk, line, unused, candidates, choices);
        return;
    }
    size_t at = walk->skips[line];
    for (; at < choices; at += walk->strides[line]) {
        series taken = candidates[at] & unused;
        size_t kept = partition_filter(candidates + choices, count - choices, taken, scratch);
        walk->lines[line] = candidates[at];
        descend(walk, line + 1, unused ^ taken, scratch, kept, scratch + kept);
    }
    walk->skips[line] = at - choices;
}

void partition_complete(partition_walk *walk, int line, const series *candidates, size_t count,
                        series *scratch)
{
    series unused = series_all_numbers(walk->order);
    for (int i = 0; i < line; i++)
        unused &= ~walk->lines[i];
    descend(walk, line, unused, candidates, count, scratch);
}
