/*
 * The order in which to fill a small square so that its sums force most cells.
 *
 * The sums of a class are linear equations, so its squares lie in a flat space with one direction
 * for each cell that is free to choose. A stage sets one free cell by moving along its direction,
 * which changes no earlier cell; the cells that no later direction changes are then forced.
 *
 * The algebra is done modulo a prime, so it meets no fractions. The prime is larger than any sum
 * of a line, so sums that agree modulo it are equal.
 */
#ifndef SQUARE_COUNT_PLAN_H
#define SQUARE_COUNT_PLAN_H

#include "square/count/class.h"

enum { PLAN_CELLS = LUOSHU_MAX_COUNT_ORDER * LUOSHU_MAX_COUNT_ORDER, PLAN_PRIME = 251 };

/* A value for each cell, modulo PLAN_PRIME. */
typedef struct plan_vector {
    uint8_t at[PLAN_CELLS];
} plan_vector;

typedef struct plan_stage {
    int first, end;        /* it fills cells[first], which is free, to cells[end - 1] */
    plan_vector direction; /* 1 at the free cell */
} plan_stage;

typedef struct filling_plan {
    plan_vector origin;    /* a square with the right sums */
    int cells[PLAN_CELLS]; /* in the order of filling, from the top left corner */
    plan_stage stages[PLAN_CELLS];
    int stage_count;
} filling_plan;

/* The order is from 2 to LUOSHU_MAX_COUNT_ORDER. No stages means that no cell is free. */
void plan_make(filling_plan *plan, int order, const class_rules *rules);

#endif
