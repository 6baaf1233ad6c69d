/* Steps once they are found: keeping them, and reading their parts back as sets. */
#ifndef SUDOKU_LOGIC_STEP_H
#define SUDOKU_LOGIC_STEP_H

#include "luoshu/logic.h"
#include "sudoku/logic/geometry.h"

/* A copy that owns all its parts, nested steps included. NULL without memory. */
luoshu_step *step_copy(const luoshu_step *step);
void step_free(luoshu_step *step);

/* Gives the step to the list. Without memory, or given NULL, it frees the step and is false. */
bool steps_add(luoshu_steps *steps, luoshu_step *step);

/* The parts that have a role; NULL stands for any role. */
cellset step_cells(const luoshu_step *step, const char *role);
digitset step_digits(const luoshu_step *step, const char *role);
houseset step_houses(const luoshu_step *step, const char *role);

/* The cells from which the step removes the digit. */
cellset step_eliminated(const luoshu_step *step, int digit);

bool step_is(const luoshu_step *step, const char *variant);

/* Up to nine cells as the end of a link, and back. */
luoshu_node node_of(cellset cells, int digit);
cellset node_cells(const luoshu_node *node);

#endif
