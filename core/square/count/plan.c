#include "square/count/plan.h"

/* The ways in which a square can change and keep the sums that are fixed so far. */
typedef struct freedom {
    int cells, count;
    plan_vector directions[PLAN_CELLS];
} freedom;

typedef uint32_t cell_set;

static cell_set only(int cell)
{
    return (cell_set)1 << cell;
}

static int inverse(int value)
{
    int result = 1;
    for (int power = PLAN_PRIME - 2; power > 0; power /= 2, value = value * value % PLAN_PRIME)
        if (power % 2 == 1)
            result = result * value % PLAN_PRIME;
    return result;
}

static int sum_over(const plan_vector *vector, cell_set cells)
{
    int sum = 0;
    for (; cells != 0; cells &= cells - 1)
        sum += vector->at[__builtin_ctz(cells)];
    return sum % PLAN_PRIME;
}

static void add_multiple(plan_vector *to, int times, const plan_vector *from, int cells)
{
    for (int cell = 0; times != 0 && cell < cells; cell++)
        to->at[cell] = (to->at[cell] + times * from->at[cell]) % PLAN_PRIME;
}

/* Fixes the sum of some cells. Returns the direction given up, which raises that sum by 1. */
static plan_vector fix_sum(freedom *left, cell_set cells)
{
    plan_vector lost = {{0}};
    int pivot = 0;
    while (pivot < left->count && sum_over(&left->directions[pivot], cells) == 0)
        pivot++;
    if (pivot == left->count)
        return lost;

    plan_vector *directions = left->directions;
    add_multiple(&lost, inverse(sum_over(&directions[pivot], cells)), &directions[pivot],
                 left->cells);
    directions[pivot] = directions[--left->count];
    for (int i = 0; i < left->count; i++)
        add_multiple(&directions[i], (PLAN_PRIME - sum_over(&directions[i], cells)) % PLAN_PRIME,
                     &lost, left->cells);
    return lost;
}

/* The line from a cell of the top row, which moves `slope` columns a row and wraps. */
static cell_set line_down(int n, int col, int slope)
{
    cell_set line = 0;
    for (int row = 0; row < n; row++)
        line |= only(row * n + (col + slope * row + n) % n);
    return line;
}

static freedom freedom_of(int n, const class_rules *rules)
{
    freedom left = {.cells = n * n, .count = n * n};
    for (int cell = 0; cell < n * n; cell++)
        left.directions[cell].at[cell] = 1;
    for (int i = 0; i < n; i++) {
        fix_sum(&left, (only(n) - 1) << i * n);
        fix_sum(&left, line_down(n, i, 0));
        if (rules->broken_diagonals || (rules->diagonals && i == 0)) {
            fix_sum(&left, line_down(n, i, 1));
            fix_sum(&left, line_down(n, n - 1 - i, -1));
        }
    }
    for (int cell = 0; rules->opposites && cell < n * n; cell++)
        fix_sum(&left, only(cell) | only(n * n - 1 - cell));
    return left;
}

static cell_set settled_cells(const freedom *left)
{
    cell_set settled = only(left->cells) - 1;
    for (int i = 0; i < left->count; i++)
        for (int cell = 0; cell < left->cells; cell++)
            if (left->directions[i].at[cell] != 0)
                settled &= ~only(cell);
    return settled;
}

/* The free cell that forces the most others, and above all those that Frénicle's form bounds. */
static int best_free_cell(const freedom *left, int n, cell_set filled)
{
    cell_set bounded = only(1) | only(n) | only(n - 1) | only(n * n - n) | only(n * n - 1);
    int best = 0, most = 0;
    for (int cell = 0; cell < left->cells; cell++) {
        if (filled & only(cell))
            continue;
        freedom trial = *left;
        fix_sum(&trial, only(cell));
        cell_set settled = settled_cells(&trial);
        int worth = 2 * __builtin_popcount(settled) + __builtin_popcount(settled & bounded);
        if (worth > most) {
            most = worth;
            best = cell;
        }
    }
    return best;
}

void plan_make(filling_plan *plan, int order, const class_rules *rules)
{
    freedom left = freedom_of(order, rules);
    /* Every line has the right sum when every cell holds the mean. */
    for (int cell = 0; cell < left.cells; cell++)
        plan->origin.at[cell] = (left.cells + 1) * inverse(2) % PLAN_PRIME;

    cell_set filled = 0;
    int count = 0;
    for (plan->stage_count = 0; left.count > 0; plan->stage_count++) {
        plan_stage *stage = &plan->stages[plan->stage_count];
        int free_cell = filled == 0 ? 0 : best_free_cell(&left, order, filled);
        stage->direction = fix_sum(&left, only(free_cell));
        stage->first = count;
        plan->cells[count++] = free_cell;
        cell_set forced = settled_cells(&left) & ~filled & ~only(free_cell);
        filled |= forced | only(free_cell);
        for (; forced != 0; forced &= forced - 1)
            plan->cells[count++] = __builtin_ctz(forced);
        stage->end = count;
    }
}
