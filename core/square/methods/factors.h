/* For the methods whose entries are the numbers 1 to n, each times each of n factors. */
#ifndef SQUARE_METHODS_FACTORS_H
#define SQUARE_METHODS_FACTORS_H

#include "square/methods/walk.h"

/* Whether the first n multiples of `factor` all differ from those of some smaller factors. */
static inline bool multiples_stay_apart(int factor, const int *smaller, int count, int n)
{
    for (int i = 0; i < count; i++)
        if (factor <= n * greatest_common_divisor(factor, smaller[i]))
            return false;
    return true;
}

#endif
