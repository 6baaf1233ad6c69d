#include "support/sized.h"

#include <stdlib.h>

/* A box is as near to square as can be, and no taller than it is wide. */
static int box_height(int size)
{
    int height = 1;
    for (int rows = 2; rows * rows <= size; rows++)
        height = size % rows == 0 ? rows : height;
    return height;
}

/* Shuffles groups of lines, and the lines within each group. */
static void shuffle_lines(int size, int group_size, random_state *random, int *lines)
{
    int groups[LUOSHU_MAX_SIZE], within[LUOSHU_MAX_SIZE];
    random_permutation(random, groups, size / group_size);
    for (int line = 0; line < size; line++) {
        if (line % group_size == 0)
            random_permutation(random, within, group_size);
        lines[line] = groups[line / group_size] * group_size + within[line % group_size];
    }
}

luoshu_grid sized_solution(int size, random_state *random)
{
    int height = box_height(size), width = size / height;
    int rows[LUOSHU_MAX_SIZE], cols[LUOSHU_MAX_SIZE], digits[LUOSHU_MAX_SIZE];
    shuffle_lines(size, height, random, rows);
    shuffle_lines(size, width, random, cols);
    random_permutation(random, digits, size);
    luoshu_grid grid = {.size = size};
    for (int r = 0; r < size; r++)
        for (int c = 0; c < size; c++) {
            int shift = rows[r] % height * width + rows[r] / height;
            grid.cells[r * size + c] = (uint8_t)(1 + digits[(shift + cols[c]) % size]);
        }
    return grid;
}

luoshu_grid sized_puzzle(int size, int clues, bool spoil, random_state *random)
{
    luoshu_grid grid = sized_solution(size, random);
    int cells[LUOSHU_MAX_CELLS];
    random_permutation(random, cells, size * size);
    for (int i = clues; i < size * size; i++)
        grid.cells[cells[i]] = 0;
    if (spoil)
        grid.cells[cells[0]] = (uint8_t)(1 + random_below(random, size));
    return grid;
}

luoshu_grid sized_from_numbers(int size, const char *text)
{
    luoshu_grid grid = {.size = size};
    char *rest = (char *)text;
    for (int cell = 0; cell < size * size; cell++)
        grid.cells[cell] = (uint8_t)strtol(rest, &rest, 10);
    return grid;
}

bool sized_solves(const uint8_t *solution, const luoshu_grid *puzzle)
{
    int size = puzzle->size, height = box_height(size), width = size / height;
    bool seen[3][LUOSHU_MAX_SIZE][LUOSHU_MAX_SIZE + 1] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        int row = cell / size, col = cell % size, digit = solution[cell];
        if (digit < 1 || digit > size || (puzzle->cells[cell] != 0 && puzzle->cells[cell] != digit))
            return false;
        const int houses[3] = {row, col, row / height * height + col / width};
        for (int kind = 0; kind < 3; kind++) {
            if (seen[kind][houses[kind]][digit])
                return false;
            seen[kind][houses[kind]][digit] = true;
        }
    }
    return true;
}
