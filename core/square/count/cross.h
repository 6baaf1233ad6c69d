/* Counts the magic and the semimagic squares of order 5, which are too many to visit. */
#ifndef SQUARE_COUNT_CROSS_H
#define SQUARE_COUNT_CROSS_H

#include "luoshu/budget.h"

luoshu_status cross_count(bool needs_diagonals, int part, int parts, const luoshu_budget *budget,
                          uint64_t *count, luoshu_error *error);

#endif
