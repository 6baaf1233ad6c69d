/* The classes of squares that are counted, and what each asks beyond rows and columns. */
#ifndef SQUARE_COUNT_CLASS_H
#define SQUARE_COUNT_CLASS_H

#include "luoshu/count.h"

typedef struct class_rules {
    const char *name;
    bool diagonals, broken_diagonals, opposites;
} class_rules;

/* `kind` has passed class_check. */
const class_rules *class_rules_of(luoshu_count_class kind);

/* Refuses an order below 1 and an unknown class. */
luoshu_status class_check(int order, luoshu_count_class kind, luoshu_error *error);

/* Whether there are few enough squares to visit one by one. */
bool class_is_listable(int order, luoshu_count_class kind);

#endif
