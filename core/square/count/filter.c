/* The inner loop of every walk. Whether a candidate stays is a coin toss, so nothing branches on
 * it. */
#include "square/count/partition.h"

size_t partition_filter_portable(const series *candidates, size_t count, series taken, series *kept)
{
    size_t kept_count = 0;
    for (size_t i = 0; i < count; i++) {
        series candidate = candidates[i];
        kept[kept_count] = candidate;
        kept_count += (candidate & taken) == 0;
    }
    return kept_count;
}

#ifdef __x86_64__
#include <immintrin.h>

#define LANE(i) 2 * (i), 2 * (i) + 1

/* For each set of the four lanes, the permutation of their halves that moves them to the front. */
_Alignas(32) static const int32_t to_front[16][8] = {
    {0},
    {LANE(0)},
    {LANE(1)},
    {LANE(0), LANE(1)},
    {LANE(2)},
    {LANE(0), LANE(2)},
    {LANE(1), LANE(2)},
    {LANE(0), LANE(1), LANE(2)},
    {LANE(3)},
    {LANE(0), LANE(3)},
    {LANE(1), LANE(3)},
    {LANE(0), LANE(1), LANE(3)},
    {LANE(2), LANE(3)},
    {LANE(0), LANE(2), LANE(3)},
    {LANE(1), LANE(2), LANE(3)},
    {LANE(0), LANE(1), LANE(2), LANE(3)},
};

#define AVX2 __attribute__((target("avx2,popcnt")))

/* Keeps those of four candidates that are among the `wanted` lanes and free of `taken`. */
AVX2 static inline size_t keep_free(const series *candidates, __m256i taken, unsigned wanted,
                                    series *kept)
{
    __m256i four = _mm256_loadu_si256((const __m256i *)candidates);
    __m256i is_free = _mm256_cmpeq_epi64(_mm256_and_si256(four, taken), _mm256_setzero_si256());
    size_t lanes = _mm256_movemask_pd(_mm256_castsi256_pd(is_free)) & wanted;
    __m256i order = _mm256_load_si256((const __m256i *)to_front[lanes]);
    _mm256_storeu_si256((__m256i *)kept, _mm256_permutevar8x32_epi32(four, order));
    return __builtin_popcountll(lanes);
}

AVX2 static size_t filter_avx2(const series *candidates, size_t count, series taken, series *kept)
{
    __m256i four_taken = _mm256_set1_epi64x((int64_t)taken);
    size_t kept_count = 0, i = 0;
    for (; i + 4 < count; i += 4)
        kept_count += keep_free(candidates + i, four_taken, 0xf, kept + kept_count);
    /* The last four overlap the four before, whose lanes are left out. */
    unsigned fresh = 0xf & 0xf << (i + 4 - count);
    return kept_count + keep_free(candidates + count - 4, four_taken, fresh, kept + kept_count);
}
#endif

size_t partition_filter(const series *candidates, size_t count, series taken, series *kept)
{
#ifdef __x86_64__
    if (count >= 4 && __builtin_cpu_supports("avx2"))
        return filter_avx2(candidates, count, taken, kept);
#endif
    return partition_filter_portable(candidates, count, taken, kept);
}
