#include "sudoku/logic/step.h"

#include <stdlib.h>
#include <string.h>

static size_t bytes_of(const luoshu_step *step)
{
    return sizeof *step + step->house_count * sizeof *step->houses +
           step->pattern_count * sizeof *step->pattern +
           step->implication_count * sizeof *step->implications +
           step->reason_count * sizeof *step->reasons + step->link_count * sizeof *step->links +
           (step->placement_count + step->elimination_count) * sizeof *step->placements;
}

/* Copies an array to `*next`, moves that past it, and returns the copy. */
static void *pack(char **next, const void *items, int count, size_t size)
{
    void *copy = *next;
    if (count > 0)
        memcpy(copy, items, count * size);
    *next += count * size;
    return copy;
}

#define PACK(next, items, count) pack(next, items, count, sizeof *(items))

/* Makes the implications own their nested steps. On failure, the rest have none. */
static bool copy_nested(luoshu_implication *implications, int count)
{
    bool copied = true;
    for (int i = 0; i < count; i++) {
        if (implications[i].step == NULL)
            continue;
        implications[i].step = copied ? step_copy(implications[i].step) : NULL;
        copied = implications[i].step != NULL;
    }
    return copied;
}

/* One block holds the step and then its arrays, the most strictly aligned first. */
luoshu_step *step_copy(const luoshu_step *step)
{
    luoshu_step *copy = malloc(bytes_of(step));
    if (copy == NULL)
        return NULL;
    char *next = (char *)(copy + 1);
    luoshu_implication *implications = PACK(&next, step->implications, step->implication_count);
    *copy = *step;
    copy->implications = implications;
    copy->houses = PACK(&next, step->houses, step->house_count);
    copy->pattern = PACK(&next, step->pattern, step->pattern_count);
    copy->reasons = PACK(&next, step->reasons, step->reason_count);
    copy->links = PACK(&next, step->links, step->link_count);
    copy->placements = PACK(&next, step->placements, step->placement_count);
    copy->eliminations = PACK(&next, step->eliminations, step->elimination_count);
    if (copy_nested(implications, step->implication_count))
        return copy;
    step_free(copy);
    return NULL;
}

void step_free(luoshu_step *step)
{
    if (step == NULL)
        return;
    for (int i = 0; i < step->implication_count; i++)
        step_free((luoshu_step *)step->implications[i].step);
    free(step);
}

static bool make_room(luoshu_steps *steps)
{
    if (steps->count < steps->capacity)
        return true;
    size_t capacity = steps->capacity > 0 ? 2 * steps->capacity : 64;
    luoshu_step **items = realloc(steps->items, capacity * sizeof(luoshu_step *));
    if (items == NULL)
        return false;
    steps->items = items;
    steps->capacity = capacity;
    return true;
}

bool steps_add(luoshu_steps *steps, luoshu_step *step)
{
    if (step == NULL || !make_room(steps)) {
        step_free(step);
        return false;
    }
    steps->items[steps->count++] = step;
    return true;
}

void luoshu_steps_free(luoshu_steps *steps)
{
    for (size_t i = 0; i < steps->count; i++)
        step_free(steps->items[i]);
    free(steps->items);
    *steps = (luoshu_steps){0};
}

static bool has_role(const char *role, const char *wanted)
{
    return wanted == NULL || strcmp(role, wanted) == 0;
}

cellset step_cells(const luoshu_step *step, const char *role)
{
    cellset cells = 0;
    for (int i = 0; i < step->pattern_count; i++)
        if (has_role(step->pattern[i].role, role))
            cells |= cell_bit[step->pattern[i].candidate.cell];
    return cells;
}

digitset step_digits(const luoshu_step *step, const char *role)
{
    digitset digits = 0;
    for (int i = 0; i < step->pattern_count; i++)
        if (has_role(step->pattern[i].role, role))
            digits |= digit_bit(step->pattern[i].candidate.digit);
    return digits;
}

houseset step_houses(const luoshu_step *step, const char *role)
{
    houseset houses = 0;
    for (int i = 0; i < step->house_count; i++)
        if (has_role(step->houses[i].role, role))
            houses |= 1U << house_number(step->houses[i].house);
    return houses;
}

cellset step_eliminated(const luoshu_step *step, int digit)
{
    cellset cells = 0;
    for (int i = 0; i < step->elimination_count; i++)
        if (step->eliminations[i].digit == digit)
            cells |= cell_bit[step->eliminations[i].cell];
    return cells;
}

bool step_is(const luoshu_step *step, const char *variant)
{
    if (step->variant == NULL || variant == NULL)
        return step->variant == variant;
    return strcmp(step->variant, variant) == 0;
}

luoshu_node node_of(cellset cells, int digit)
{
    luoshu_node node = {.digit = (uint8_t)digit};
    EACH_CELL (cell, cells)
        if (node.count < sizeof node.cells)
            node.cells[node.count++] = (uint8_t)cell;
    return node;
}

cellset node_cells(const luoshu_node *node)
{
    cellset cells = 0;
    for (int i = 0; i < node->count; i++)
        cells |= cell_bit[node->cells[i]];
    return cells;
}
