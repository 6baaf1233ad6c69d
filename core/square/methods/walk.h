/*
 * Walks in closed form. A walk that fills the square breaks after every n cells, so the number
 * n * lap + place + 1 stands at
 *
 *     start + place * move + lap * (break - move)     (mod n),
 *
 * and inverting that 2×2 system gives the number at any cell.
 */
#ifndef SQUARE_METHODS_WALK_H
#define SQUARE_METHODS_WALK_H

#include "square/construction.h"

/* The function of a cell per_row * row + per_col * col + offset (mod n). */
typedef struct linear_digit {
    int per_row, per_col, offset;
} linear_digit;

/* The two base-n digits of an entry less 1. */
typedef struct walk_digits {
    linear_digit lap, place;
} walk_digits;

/* False if the walk comes back to a full cell before the square is filled. */
bool walk_invert(const luoshu_walk *walk, int n, walk_digits *digits);

void walk_run(const walk_digits *digits, int n, int row, int col, int count, int64_t *entries);

/* Tells the walk as one stage for its start, and one for each lap and each break. */
bool walk_tell(const luoshu_square *square, const luoshu_walk *walk, luoshu_story *story);

/* The Siamese square of odd order n, which several methods build on. */
walk_digits siamese_digits(int n);
int64_t siamese_entry(int n, int row, int col);

int greatest_common_divisor(int a, int b);

#endif
