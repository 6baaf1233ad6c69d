/* Partly given squares, for the tests and the benchmark of completion. 0 is a blank. */
#ifndef SUPPORT_PARTIAL_H
#define SUPPORT_PARTIAL_H

#include "base/random.h"
#include "luoshu/complete.h"

/* Builds a square of 1 to n² with a method, and blanks all but `kept` of its cells. */
void partial_square(const char *method, int n, int kept, random_state *random, int64_t *givens);

/* Fails the test unless the completion's square keeps the givens and has the properties. */
void assert_completes(const luoshu_completion *completion, const int64_t *givens,
                      luoshu_properties properties);

#endif
