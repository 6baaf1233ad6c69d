#include "square/count/series.h"

#include <stdlib.h>
#include <string.h>

#include "luoshu/buffer.h"

/* While it is sorted, a series has its sum of squares and its least number in its spare bits. */
enum { SQUARES_SHIFT = SERIES_MAX_ORDER * SERIES_MAX_ORDER, LEAST_SHIFT = SQUARES_SHIFT + 16 };

/* Adds every way to extend `chosen` by `wanted` numbers below `limit` that add up to `sum`. */
static void extend(luoshu_buffer *list, series chosen, int wanted, int limit, int sum)
{
    if (wanted == 0) {
        series keyed = chosen | (series)series_least(chosen) << LEAST_SHIFT;
        luoshu_buffer_add(list, &keyed, sizeof keyed);
        return;
    }
    for (int largest = sum < limit ? sum : limit - 1; largest >= 0 && largest * wanted >= sum;
         largest--)
        extend(list, chosen + ((series)1 << largest) + ((series)largest * largest << SQUARES_SHIFT),
               wanted - 1, largest, sum - largest);
}

static int ascending(const void *a, const void *b)
{
    series left = *(const series *)a, right = *(const series *)b;
    return (left > right) - (left < right);
}

series *series_list(int n, size_t *count)
{
    luoshu_buffer found = {0};
    extend(&found, 0, n, n * n, series_sum(n));
    if (found.failed || found.data == NULL) {
        luoshu_buffer_free(&found);
        return NULL;
    }
    series *list = (series *)(void *)found.data;
    *count = found.length / sizeof *list;
    qsort(list, *count, sizeof *list, ascending);
    for (size_t i = 0; i < *count; i++)
        list[i] &= series_all_numbers(n);
    return list;
}

/* series_crossing meets in the middle: it joins picks from the top rows to picks from the rest. */
enum {
    MAX_PICKS = SERIES_MAX_ORDER * SERIES_MAX_ORDER * SERIES_MAX_ORDER,
    MAX_SUM = SERIES_MAX_ORDER * (SERIES_MAX_ORDER * SERIES_MAX_ORDER - 1) / 2,
    SUM_SHIFT = 56, /* a pick keeps its sum in its top byte, so one addition joins two picks */
    RUN = 8         /* copying this many at a time spares a mispredicted branch for each pick */
};

/* Writes every way to pick one number from each row, in order of the first, and returns how many.
 */
static int pick_from(const series *rows, int row_count, series *picks)
{
    int count = 1;
    picks[0] = 0;
    for (int row = row_count - 1; row >= 0; row--) {
        series later[MAX_PICKS / SERIES_MAX_ORDER];
        int later_count = count;
        memcpy(later, picks, later_count * sizeof *later);
        count = 0;
        for (series rest = rows[row]; rest != 0; rest &= rest - 1) {
            series number = series_first(rest) | (series)series_least(rest) << SUM_SHIFT;
            for (int i = 0; i < later_count; i++)
                picks[count++] = later[i] + number;
        }
    }
    return count;
}

/* Those of sum s are picks[starts[s]] to picks[starts[s + 1] - 1]. */
typedef struct picks_by_sum {
    series picks[MAX_PICKS + RUN];
    uint8_t starts[MAX_SUM + 2];
} picks_by_sum;

static void sort_by_sum(const series *picks, int count, picks_by_sum *sorted)
{
    memset(sorted->starts, 0, sizeof sorted->starts);
    memset(sorted->picks + count, 0, RUN * sizeof *picks);
    for (int i = 0; i < count; i++)
        sorted->starts[picks[i] >> SUM_SHIFT]++;
    for (int sum = 0, end = 0; sum <= MAX_SUM + 1; sum++)
        sorted->starts[sum] = end += sorted->starts[sum];
    for (int i = 0; i < count; i++)
        sorted->picks[--sorted->starts[picks[i] >> SUM_SHIFT]] = picks[i];
}

size_t series_crossing_limit(int n)
{
    size_t limit = 1;
    for (int row = 1; row < n; row++)
        limit *= n;
    return limit + RUN;
}

size_t series_crossing(const series *rows, int n, series *restrict crossing)
{
    series picks[MAX_PICKS];
    picks_by_sum bottom;
    sort_by_sum(picks, pick_from(rows + n / 2, n - n / 2, picks), &bottom);

    int tops = pick_from(rows, n / 2, picks) / n * (n - 1);
    size_t count = 0;
    for (int i = 0; i < tops; i++) {
        int missing = series_sum(n) - (int)(picks[i] >> SUM_SHIFT);
        series top = picks[i] - ((series)series_sum(n) << SUM_SHIFT);
        const series *matches = bottom.picks + bottom.starts[missing];
        size_t match_count = bottom.starts[missing + 1] - bottom.starts[missing], done = 0;
        do {
#pragma GCC unroll 8
            for (size_t j = 0; j < RUN; j++)
                crossing[count + done + j] = top + matches[done + j];
        } while ((done += RUN) < match_count);
        count += match_count;
    }
    return count;
}
