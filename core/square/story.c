/* The stages of a construction. */
#include <stdlib.h>

#include "square/construction.h"

#include "en/squares.def"

luoshu_stage *story_add(luoshu_story *story, const char *kind, int capacity, int side)
{
    luoshu_stage *stages = realloc(story->stages, (size_t)(story->count + 1) * sizeof *stages);
    if (stages == NULL)
        return NULL;
    story->stages = stages;

    luoshu_stage *stage = &stages[story->count++];
    *stage = (luoshu_stage){.kind = kind, .side = side};
    stage->cells = malloc((size_t)(capacity + 1) * sizeof *stage->cells);
    if (side > 0)
        stage->grid = malloc((size_t)side * side * sizeof *stage->grid);
    if (stage->cells == NULL || (side > 0 && stage->grid == NULL))
        return NULL;
    for (int i = 0; i < side * side; i++)
        stage->grid[i] = LUOSHU_EMPTY;
    return stage;
}

void luoshu_story_free(luoshu_story *story)
{
    for (int i = 0; i < story->count; i++) {
        free(story->stages[i].cells);
        free(story->stages[i].grid);
    }
    free(story->stages);
    *story = (luoshu_story){0};
}

/* A method with no stages to show is told in one step, by its description. */
static bool tell_at_once(const luoshu_square *square, luoshu_story *story)
{
    int n = square->facts.order;
    luoshu_stage *stage = story_add(story, "fill", n * n, 0);
    if (stage == NULL)
        return false;
    COMPOSE(&stage->text, square->facts.method->description);
    for (int cell = 0; cell < n * n; cell++)
        stage_add_cell(stage, cell / n, cell % n, square_plain_entry(square, cell / n, cell % n));
    return true;
}

static void apply_series_to_stage(const luoshu_square *square, luoshu_stage *stage)
{
    for (int i = 0; i < stage->cell_count; i++)
        stage->cells[i].value = square_series_entry(square, stage->cells[i].value);
    for (int i = 0; i < stage->side * stage->side; i++)
        if (stage->grid[i] != LUOSHU_EMPTY)
            stage->grid[i] = square_series_entry(square, stage->grid[i]);
}

luoshu_status luoshu_square_tell(const luoshu_square *square, luoshu_story *story,
                                 luoshu_error *error)
{
    *story = (luoshu_story){0};
    if (square->facts.order > LUOSHU_MAX_STEPS_ORDER)
        return FAIL_OPTION(error, LUOSHU_LIMIT_EXCEEDED, "steps", MSG_STEPS_TOO_LARGE,
                           arg_int(LUOSHU_MAX_STEPS_ORDER));

    const luoshu_construction *construction = square->facts.method->construction;
    if (!(construction->tell != NULL ? construction->tell : tell_at_once)(square, story))
        return out_of_memory(error);
    for (int i = 0; i < story->count; i++)
        apply_series_to_stage(square, &story->stages[i]);
    return LUOSHU_OK;
}
