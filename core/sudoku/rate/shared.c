/* The rungs that the hints' own finders climb. */
#include "sudoku/rate/rater.h"

static void add_step(move *found, const luoshu_step *step)
{
    for (int i = 0; i < step->elimination_count; i++)
        found->victims[step->eliminations[i].digit] |= cell_bit[step->eliminations[i].cell];
    if (step->placement_count > 0)
        found->placement = step->placements[0];
}

/* Sees each step and keeps none, so the hunt copies nothing. */
static bool gather(const hunt_state *hunt, const luoshu_step *step)
{
    add_step(hunt->context, step);
    return false;
}

/* For steps that all rate alike and never spoil one another, so that their order cannot matter. */
bool shared_all(rater *r, const rung *on, move *found)
{
    r->hunt.goal = HUNT_ALL;
    r->hunt.accepts = gather;
    r->hunt.context = found;
    hunt_run(&r->hunt, on->finder, &r->at);
    cellset victims = 0;
    for (int digit = 1; digit <= 9; digit++)
        victims |= found->victims[digit];
    return victims != 0 || found->placement.digit != 0;
}

/* Replaces the move if the technique has a step that rates below `limit`. */
static bool take_easiest(rater *r, const luoshu_technique *technique, int limit, move *found)
{
    r->hunt.goal = HUNT_LOWEST_RATED;
    r->hunt.accepts = NULL;
    const luoshu_step *step = hunt_run(&r->hunt, technique, &r->at);
    if (step == NULL || step->rating >= limit)
        return false;
    *found = (move){.rating = step->rating, .technique = technique->id};
    add_step(found, step);
    return true;
}

bool shared_easiest(rater *r, const rung *on, move *found)
{
    return take_easiest(r, on->finder, NO_CEILING, found);
}

/* To the scale, a rectangle is only the shortest loop. */
bool shared_unique_loop(rater *r, const rung *on, move *found)
{
    if (!take_easiest(r, &technique_unique_rectangle, NO_CEILING, found))
        return take_easiest(r, &technique_unique_loop, NO_CEILING, found);
    if (found->rating > on->rating)
        take_easiest(r, &technique_unique_loop, found->rating, found);
    return true;
}
