#include "support/magic.h"

#include "support/test.h"

int64_t *cells_of(const luoshu_square *square)
{
    int n = luoshu_square_describe(square)->order;
    int64_t *cells = allocate((size_t)n * n, sizeof *cells);
    for (int row = 0; row < n; row++)
        luoshu_square_run(square, row, 0, n, cells + (size_t)row * n);
    return cells;
}

static int64_t line_sum(const int64_t *cells, int n, int row, int col, int down, int right)
{
    int64_t sum = 0;
    for (int i = 0; i < n; i++)
        sum += cells[(row + i * down) * n + (col + i * right + n) % n];
    return sum;
}

bool lines_add_up_to(const int64_t *cells, int n, int64_t sum)
{
    for (int i = 0; i < n; i++)
        if (line_sum(cells, n, i, 0, 0, 1) != sum || line_sum(cells, n, 0, i, 1, 0) != sum)
            return false;
    return line_sum(cells, n, 0, 0, 1, 1) == sum && line_sum(cells, n, 0, n - 1, 1, -1) == sum;
}

bool broken_diagonals_add_up_to(const int64_t *cells, int n, int64_t sum)
{
    for (int i = 0; i < n; i++)
        if (line_sum(cells, n, 0, i, 1, 1) != sum || line_sum(cells, n, 0, i, 1, -1) != sum)
            return false;
    return true;
}

bool holds_series(const int64_t *cells, int n, int64_t start, int64_t step)
{
    bool *seen = allocate((size_t)n * n, sizeof *seen), holds = true;
    for (int i = 0; i < n * n && holds; i++) {
        int64_t rank = (cells[i] - start) / step;
        holds = start + rank * step == cells[i] && rank >= 0 && rank < n * n && !seen[rank];
        if (holds)
            seen[rank] = true;
    }
    free(seen);
    return holds;
}

bool is_normal_magic(const int64_t *cells, int n)
{
    return holds_series(cells, n, 1, 1) && lines_add_up_to(cells, n, n * ((int64_t)n * n + 1) / 2);
}

bool opposites_agree(const int64_t *cells, int n)
{
    int last = n * n - 1;
    for (int i = 0; i <= last; i++)
        if (cells[i] + cells[last - i] != cells[0] + cells[last])
            return false;
    return true;
}
