/*
 * Importance sampling over magic series. A sample is a first row. From it, thinned walks complete
 * the rows and then the columns, and the magic squares that these give are counted exactly. Every
 * square has the same known chance to be met, so that count is scaled by one weight.
 *
 * Series are sorted by their sums of squares, which largely decide how many ways there are to go
 * on. Taking them at even steps therefore varies much less than taking them at random.
 */
#include <stdlib.h>

#include "square/count/diagonals.h"
#include "square/count/partition.h"
#include "square/count/sampler.h"

typedef struct thinning {
    size_t rows[SERIES_MAX_ORDER], cols[SERIES_MAX_ORDER];
} thinning;

/* The stride at each line but the last. They change the variance and the cost, never the mean. */
static const thinning thinnings[SERIES_MAX_ORDER + 1] = {
    [3] = {{1, 1}, {1, 1}},
    [4] = {{1, 3, 1}, {2, 1, 1}},
    [5] = {{1, 41, 13, 3}, {7, 3, 1, 1}},
    [6] = {{1, 151, 149, 59, 23}, {31, 17, 11, 1, 1}},
};

typedef struct series_model {
    int order;
    series *all;
    size_t count, first_rows; /* the first rows, which hold 0, come first */
    diagonal_table diagonals;
} series_model;

typedef struct series_draw {
    diagonal_counter counter;
    partition_walk rows, cols;
    series *scratch, *crossing;
} series_draw;

static void *prepare(int order)
{
    series_model *model = malloc(sizeof *model);
    if (model == NULL)
        return NULL;
    model->order = order;
    model->all = series_list(order, &model->count);
    if (model->all == NULL) {
        free(model);
        return NULL;
    }
    for (model->first_rows = 0; model->all[model->first_rows] & 1;)
        model->first_rows++;
    diagonals_tabulate(&model->diagonals, order);
    return model;
}

static void release(void *model)
{
    free(((series_model *)model)->all);
    free(model);
}

static void on_columns(void *context, const series *cols)
{
    series_draw *self = context;
    /* The order that takes the time gets its own unrolled copy. */
    if (self->rows.order == SERIES_MAX_ORDER)
        diagonals_add(&self->counter, self->rows.lines, cols, 0, SERIES_MAX_ORDER);
    else
        diagonals_add(&self->counter, self->rows.lines, cols, 0, self->rows.order);
}

static void on_rows(void *context, const series *rows)
{
    series_draw *self = context;
    size_t count = series_crossing(rows, self->rows.order, self->crossing);
    self->cols.pivots = rows[0];
    partition_complete(&self->cols, 0, self->crossing, count, self->crossing + count);
}

/* Starts a walk at a random phase, and returns how many partitions each that it meets stands for.
 */
static double thin(partition_walk *walk, const size_t *strides, random_state *random)
{
    double weight = 1;
    for (int line = 0; line < walk->order - 1; line++) {
        walk->strides[line] = strides[line];
        walk->skips[line] = random_below(random, (int)strides[line]);
        weight *= (double)strides[line];
    }
    return weight;
}

static void follow_first_row(series_draw *self, const series_model *model, series row)
{
    size_t kept = partition_filter(model->all + model->first_rows, model->count - model->first_rows,
                                   row, self->scratch);
    self->rows.lines[0] = row;
    partition_complete(&self->rows, 1, self->scratch, kept, self->scratch + kept);
}

static luoshu_status draw(const void *context, int samples, random_state *random,
                          const luoshu_budget *budget, double *estimate)
{
    const series_model *model = context;
    int n = model->order;
    size_t for_rows = (n + 1) * model->count + PARTITION_SLACK;
    size_t for_cols = (n + 1) * series_crossing_limit(n) + PARTITION_SLACK;
    series *scratch = malloc((for_rows + for_cols) * sizeof *scratch);
    if (scratch == NULL)
        return LUOSHU_NO_MEMORY;
    series_draw self = {
        .counter = {.table = &model->diagonals},
        .rows = {n, series_all_numbers(n), .on_partition = on_rows, .context = &self},
        .cols = {n, .on_partition = on_columns, .context = &self},
        .scratch = scratch,
        .crossing = scratch + for_rows,
    };
    double weight = (double)model->first_rows / samples * diagonals_squares_per_pair(n);
    weight *= thin(&self.rows, thinnings[n].rows, random);
    weight *= thin(&self.cols, thinnings[n].cols, random);

    size_t phase = random_below(random, (int)model->first_rows);
    luoshu_status status = LUOSHU_OK;
    for (int i = 0; i < samples && status == LUOSHU_OK; i++) {
        follow_first_row(&self, model, model->all[(i * model->first_rows + phase) / samples]);
        status = luoshu_budget_check(budget, NULL);
    }
    *estimate = weight * (double)diagonals_finish(&self.counter);
    free(scratch);
    return status;
}

const sampler SAMPLER_SERIES = {"importance-sampling", .batch = 32, prepare, release, draw};
