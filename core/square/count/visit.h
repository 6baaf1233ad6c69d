/* Visits every square of a small class once, in Frénicle's form, by backtracking along a plan. */
#ifndef SQUARE_COUNT_VISIT_H
#define SQUARE_COUNT_VISIT_H

#include "square/count/class.h"

typedef struct square_visit {
    int order;
    luoshu_count_class kind; /* one that class_is_listable allows */
    int part, parts;         /* the share to visit */
    int largest_corner;      /* passes over squares with more at the top left; 0 for none */
    void (*on_square)(void *context, const uint8_t *cells);
    void *context;
} square_visit;

/* The squares come in no useful order. */
luoshu_status visit_squares(const square_visit *visit, const luoshu_budget *budget,
                            luoshu_error *error);

#endif
