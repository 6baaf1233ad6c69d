/* Which solver takes which grid. */
#include "sudoku/search/search.h"

#include "say.h"

/* Enough to fill an empty 25×25 grid, and a fraction of what the SAT solver then needs. */
enum { GUESSES_BEFORE_SAT = 600 };

/* Keeps a pair of solutions that the search has found, so that a higher limit shows the same. */
static luoshu_status recount_with_sat(const uint8_t *cells, int size, const luoshu_budget *budget,
                                      tally *found)
{
    tally searched = *found;
    TRY(sat_count(cells, size, budget, found));
    if (searched.count >= 2)
        memcpy(found->solutions, searched.solutions, sizeof found->solutions);
    return LUOSHU_OK;
}

luoshu_status search_count(const uint8_t *cells, int size, const luoshu_budget *budget,
                           tally *found)
{
    if (size == 9)
        return boxes_count(simd_path_at(0), cells, budget, found);
    luoshu_status status = general_count(cells, size, GUESSES_BEFORE_SAT, budget, found);
    return status == LUOSHU_LIMIT_EXCEEDED ? recount_with_sat(cells, size, budget, found) : status;
}

luoshu_status search_failure(luoshu_status status, luoshu_error *error)
{
    if (status == LUOSHU_NO_MEMORY)
        return out_of_memory(error);
    return FAIL(error, status, status == LUOSHU_TIME_LIMIT ? MSG_TIME_LIMIT : MSG_CANCELLED);
}
