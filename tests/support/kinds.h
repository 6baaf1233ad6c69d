/* Checks the special kinds of square from their definitions, with none of the library's code. */
#ifndef SUPPORT_KINDS_H
#define SUPPORT_KINDS_H

#include "luoshu/square.h"

/* Whether the cells have every one of these properties. */
bool has_properties(const int64_t *cells, int n, luoshu_properties properties);

/*
 * Builds a square, and fails the test unless it has what its method guarantees and its facts
 * claim, and the verifier agrees. Returns its cells, for the caller to free.
 */
int64_t *build_and_check(const char *name, const luoshu_recipe *recipe);

/* Does so for several seeds, and fails unless they give more than one square. */
void check_seeds(const char *method, int order, int seeds);

#endif
