#include "support/counting.h"

#include <math.h>

#include "support/test.h"

uint64_t count_share(int order, luoshu_count_class kind, int part, int parts,
                     const luoshu_budget *budget)
{
    uint64_t count;
    luoshu_error error;
    require(luoshu_count(order, kind, part, parts, budget, &count, &error) == LUOSHU_OK,
            "order %d: %s", order, english(&error.message));
    return count;
}

uint64_t count_in_parts(int order, luoshu_count_class kind, int parts, uint64_t *largest)
{
    uint64_t total = 0, most = 0;
    for (int part = 0; part < parts; part++) {
        uint64_t share = count_share(order, kind, part, parts, NULL);
        total += share;
        most = share > most ? share : most;
    }
    if (largest != NULL)
        *largest = most;
    return total;
}

luoshu_estimated estimate_of(int order, int64_t samples, const char *seed,
                             const luoshu_budget *budget)
{
    luoshu_estimated estimated;
    luoshu_error error;
    require(luoshu_estimate(order, samples, seed, budget, &estimated, &error) == LUOSHU_OK,
            "order %d: %s", order, english(&error.message));
    return estimated;
}

int seeds_within_two_errors(int order, int64_t samples, double truth)
{
    int within = 0;
    for (int i = 1; i <= 200; i++) {
        char seed[12];
        snprintf(seed, sizeof seed, "%d", i);
        luoshu_estimated found = estimate_of(order, samples, seed, NULL);
        within += fabs(found.estimate - truth) <= 2 * found.standard_error;
    }
    return within;
}
