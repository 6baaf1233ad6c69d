/* What the quick and the slow tests of counting share. Each ends the test if its call fails. */
#ifndef SUPPORT_COUNTING_H
#define SUPPORT_COUNTING_H

#include "luoshu/count.h"

uint64_t count_share(int order, luoshu_count_class kind, int part, int parts,
                     const luoshu_budget *budget);

/* The sum of all the shares. `largest` may be NULL. */
uint64_t count_in_parts(int order, luoshu_count_class kind, int parts, uint64_t *largest);

luoshu_estimated estimate_of(int order, int64_t samples, const char *seed,
                             const luoshu_budget *budget);

/* How many of 200 seeds give an estimate within two standard errors of the truth. */
int seeds_within_two_errors(int order, int64_t samples, double truth);

#endif
