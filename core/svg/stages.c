/* Constructions that are drawn stage by stage. What a stage changes is shaded and bold. */
#include "svg/panel.h"

#define GUIDE STROKE(CINNABAR, 4) " stroke-opacity='.55'"
#define CHANGED FILL(INK) BOLD

static bool stage_changes(const luoshu_stage *stage, int row, int col)
{
    for (int i = 0; i < stage->cell_count; i++)
        if (stage->cells[i].row == row && stage->cells[i].col == col)
            return true;
    return false;
}

static luoshu_entry unchanged_entry_at(const void *source, int row, int col)
{
    const luoshu_stage *stage = source;
    int64_t value = stage->grid[row * stage->side + col];
    return integer_entry(value == LUOSHU_EMPTY || stage_changes(stage, row, col) ? LUOSHU_EMPTY
                                                                                 : value);
}

static bool changes_all(const strip *comic, const luoshu_stage *stage)
{
    return stage->cell_count == comic->order * comic->order;
}

static lattice begin_stage(strip *comic, const luoshu_stage *stage)
{
    lattice grid = panel_begin(comic, stage->side > 0 ? stage->side : comic->order);
    if (!changes_all(comic, stage))
        panel_shade(comic, &grid, stage);
    lattice_rule(comic->page, &grid);
    return grid;
}

static void end_stage(strip *comic, const lattice *grid, const luoshu_stage *stage)
{
    int font = panel_font(comic, grid);
    sheet rest = {stage->side, stage->side, stage, unchanged_entry_at};
    sheet_print(comic->page, grid, &rest, font, FILL(INK) HALO);
    panel_print(comic, grid, stage, font, changes_all(comic, stage) ? FILL(INK) HALO : CHANGED);
    panel_say(comic, stage);
    panel_end(comic);
}

void strip_of_lozenge(strip *comic)
{
    const luoshu_stage *stages = comic->story->stages;
    for (int i = 0; i < comic->story->count; i++) {
        lattice grid = begin_stage(comic, &stages[i]);
        int half = grid.rows * grid.cell / 2;
        lattice_frame(comic->page, &grid, grid.rows, grid.cols);
        canvas_group(comic->page, "diamond", GUIDE);
        DRAW(comic->page, "<path d='M%d %dl%d %d %d %d %d %dz'/>\n", grid.origin.x,
             grid.origin.y + half, half, -half, half, half, -half, half);
        canvas_end_group(comic->page);
        if (i > 0)
            panel_print(comic, &grid, &stages[0], panel_font(comic, &grid), FILL(INK) HALO);
        end_stage(comic, &grid, &stages[i]);
    }
}

/* An arrow from where each moved number stood in the stage before, which is as large. */
static void draw_moves(strip *comic, const lattice *grid, const luoshu_stage *stage)
{
    const luoshu_stage *before = stage - 1;
    canvas_group(comic->page, "moves", GUIDE);
    for (const luoshu_cell_value *to = stage->cells; to < stage->cells + stage->cell_count; to++) {
        int cell = 0;
        while (before->grid[cell] != to->value)
            cell++;
        point from = lattice_center(grid, cell / before->side, cell % before->side);
        canvas_circle(comic->page, from, grid->cell / 4);
        canvas_arrow(comic->page, from, lattice_center(grid, to->row, to->col), grid->cell,
                     grid->cell * 2 / 5);
    }
    canvas_end_group(comic->page);
}

void strip_of_rhyme(strip *comic)
{
    for (int i = 0, n = comic->order; i < comic->story->count; i++) {
        const luoshu_stage *stage = &comic->story->stages[i];
        lattice grid = begin_stage(comic, stage);
        box middle = lattice_area(&grid, (grid.rows - n) / 2, (grid.cols - n) / 2, n, n);
        lattice_frame(comic->page, &(lattice){{middle.x, middle.y}, n, n, grid.cell}, n, n);
        if (i > 0 && stage->side > n)
            draw_moves(comic, &grid, stage);
        end_stage(comic, &grid, stage);
    }
}

static void draw_crosses(canvas *page, const lattice *grid)
{
    canvas_group(page, "crosses", GUIDE);
    for (int row = 0; row < grid->rows; row += 4)
        for (int col = 0; col < grid->cols; col += 4) {
            box block = lattice_area(grid, row, col, 4, 4);
            int right = block.x + block.width, bottom = block.y + block.height;
            canvas_line(page, (point){block.x, block.y}, (point){right, bottom});
            canvas_line(page, (point){block.x, bottom}, (point){right, block.y});
        }
    canvas_end_group(page);
}

void strip_of_crosses(strip *comic)
{
    for (int i = 0; i < comic->story->count; i++) {
        lattice grid = begin_stage(comic, &comic->story->stages[i]);
        draw_crosses(comic->page, &grid);
        lattice_frame(comic->page, &grid, 4, 4);
        end_stage(comic, &grid, &comic->story->stages[i]);
    }
}

void strip_of_quarters(strip *comic)
{
    for (int i = 0; i < comic->story->count; i++) {
        lattice grid = begin_stage(comic, &comic->story->stages[i]);
        lattice_frame(comic->page, &grid, grid.rows / 2, grid.cols / 2);
        end_stage(comic, &grid, &comic->story->stages[i]);
    }
}

/* The stages are the core, and then the rings outward. */
void strip_of_rings(strip *comic)
{
    const luoshu_stage *stages = comic->story->stages;
    int count = comic->story->count;
    lattice grid = panel_begin(comic, comic->order);
    for (int i = 0; i < count; i += 2)
        panel_shade(comic, &grid, &stages[i]);
    lattice_rule(comic->page, &grid);
    for (int i = 0; i < count; i++) {
        int depth = count - 1 - i, side = comic->order - 2 * depth;
        box ring = lattice_area(&grid, depth, depth, side, side);
        lattice_frame(comic->page, &(lattice){{ring.x, ring.y}, side, side, grid.cell}, side, side);
        panel_print(comic, &grid, &stages[i], panel_font(comic, &grid), FILL(INK));
    }
    panel_say(comic, &stages[0]);
    panel_say(comic, &stages[count - 1]);
    panel_end(comic);
}
