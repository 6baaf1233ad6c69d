/* The eight rotations and reflections of a square. */
#ifndef SQUARE_SYMMETRY_H
#define SQUARE_SYMMETRY_H

/* A symmetry is a set of these bits, and 0 leaves the square as it is. */
enum { MIRROR_COLS = 1, MIRROR_ROWS = 2, SWAP_AXES = 4, SYMMETRIES = 8 };

/* The cell, in reading order, whose entry the symmetry brings to `cell`. */
static inline int symmetry_source(int symmetry, int n, int cell)
{
    int row = symmetry & MIRROR_ROWS ? n - 1 - cell / n : cell / n;
    int col = symmetry & MIRROR_COLS ? n - 1 - cell % n : cell % n;
    return symmetry & SWAP_AXES ? col * n + row : row * n + col;
}

#endif
