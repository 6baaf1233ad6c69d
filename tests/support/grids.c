#include "support/grids.h"

luoshu_grid grid_from(const char *text)
{
    luoshu_grid grid = {.size = 9};
    for (int cell = 0; cell < 81 && text[cell] != '\0'; cell++)
        grid.cells[cell] = text[cell] >= '1' && text[cell] <= '9' ? text[cell] - '0' : 0;
    return grid;
}

bool grid_solves(const luoshu_grid *solution, const luoshu_grid *puzzle)
{
    bool seen[27][10] = {{false}};
    for (int cell = 0; cell < 81; cell++) {
        int digit = solution->cells[cell], row = cell / 9, col = cell % 9;
        if (digit < 1 || digit > 9 || (puzzle->cells[cell] != 0 && puzzle->cells[cell] != digit))
            return false;
        const int houses[] = {row, 9 + col, 18 + row / 3 * 3 + col / 3};
        for (int i = 0; i < 3; i++) {
            if (seen[houses[i]][digit])
                return false;
            seen[houses[i]][digit] = true;
        }
    }
    return true;
}

static void shuffle_lines(random_state *random, int lines[9])
{
    int bands[3], within[3];
    random_permutation(random, bands, 3);
    for (int band = 0; band < 3; band++) {
        random_permutation(random, within, 3);
        for (int i = 0; i < 3; i++)
            lines[3 * band + i] = 3 * bands[band] + within[i];
    }
}

grid_symmetry grid_random_symmetry(random_state *random)
{
    grid_symmetry symmetry = {.digit = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
    int rows[9], cols[9];
    shuffle_lines(random, rows);
    shuffle_lines(random, cols);
    random_shuffle(random, symmetry.digit + 1, 9);
    bool transposed = random_below(random, 2) == 1;
    for (int cell = 0; cell < 81; cell++) {
        int row = rows[cell / 9], col = cols[cell % 9];
        symmetry.cell[cell] = transposed ? 9 * col + row : 9 * row + col;
    }
    return symmetry;
}

luoshu_grid grid_apply(const grid_symmetry *symmetry, const luoshu_grid *grid)
{
    luoshu_grid moved = {.size = 9};
    for (int cell = 0; cell < 81; cell++)
        moved.cells[symmetry->cell[cell]] = (uint8_t)symmetry->digit[grid->cells[cell]];
    return moved;
}

luoshu_grid grid_shuffled(const luoshu_grid *grid, random_state *random)
{
    grid_symmetry symmetry = grid_random_symmetry(random);
    return grid_apply(&symmetry, grid);
}
