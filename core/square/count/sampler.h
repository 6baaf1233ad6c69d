/* The ways to estimate the number of magic squares. */
#ifndef SQUARE_COUNT_SAMPLER_H
#define SQUARE_COUNT_SAMPLER_H

#include "base/random.h"
#include "luoshu/budget.h"

typedef struct sampler {
    const char *name;
    int batch; /* the most samples that one draw takes */
    /* What all the draws of an order share, or NULL if memory runs out. */
    void *(*prepare)(int order);
    void (*release)(void *model);
    /* An unbiased estimate of the number of squares, with their rotations and reflections. */
    luoshu_status (*draw)(const void *model, int samples, random_state *random,
                          const luoshu_budget *budget, double *estimate);
} sampler;

extern const sampler SAMPLER_SERIES;    /* orders 3 to 6 */
extern const sampler SAMPLER_ANNEALING; /* orders 3 to 8 */

#endif
