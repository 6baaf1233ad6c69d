#include "sudoku/search/search.h"

luoshu_status band_count(const uint8_t cells[81], const luoshu_budget *budget, tally *found)
{
    return reference_count(cells, 9, budget, found);
}
