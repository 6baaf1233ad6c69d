/*
 * The easiest path, pruned, is the one to beat. Beam searches then try, for a fixed amount of work.
 * The clock plays no part, so the answer is always the same.
 */
#include "sudoku/logic/paths/plan.h"

/*
 * The work of one beam search, in the meter's units. A player waits for a hint, so that gets least.
 * Forcing steps are so many in each position that a narrow beam does nearly as well as a wide one.
 */
enum { WORK_FOR_PATH = 100000000, WORK_WITH_FORCING = 15000000, WORK_FOR_DIGIT = 4000000 };

enum { WIDEST = 256 };

/* A search that looks to progress finds few steps, and one that looks to weight finds easy ones. */
enum { GREED_HIGH = 100, GREED_LOW = 3 };

/* Lists the easiest path towards the goal, but for its singles, and returns where it ends. */
static position follow_easiest(const path_plan *plan, luoshu_steps *path, int *hardest)
{
    position at = plan->start;
    const luoshu_step *step;
    while (!plan_is_met(plan, &at) &&
           (step = ladder_easiest(plan->search, plan->techniques, &at, plan->solution)) != NULL) {
        *hardest = step->technique->rung > *hardest ? step->technique->rung : *hardest;
        plan_apply(plan, &at, step);
        search_collect(plan->search, path);
    }
    return at;
}

static int largest_proof(const luoshu_steps *path)
{
    int size = 0;
    for (size_t i = 0; i < path->count; i++)
        if (path->items[i]->implication_count > 0 && path->items[i]->size > size)
            size = path->items[i]->size;
    return size;
}

static void try_beam(const path_plan *plan, beam_settings settings, luoshu_steps *best)
{
    int weight = path_weight(plan, best);
    /* A heavier path may yet be the lighter once it is pruned. */
    settings.weight = weight + weight / 5;
    luoshu_steps found = beam_search(plan, &settings);
    path_prune(plan, &found);
    bool is_better = found.count > 0 && path_weight(plan, &found) < weight;
    luoshu_steps_free(is_better ? best : &found);
    if (is_better)
        *best = found;
}

/* The narrowest beam goes first, and what it costs says how wide a beam the work will pay for. */
static void improve(const path_plan *plan, luoshu_steps *best)
{
    const work_meter *meter = &plan->search->meter;
    int proof_size = largest_proof(best);
    int64_t work = !plan->goal.needs_all ? WORK_FOR_DIGIT
                   : proof_size > 0      ? WORK_WITH_FORCING
                                         : WORK_FOR_PATH;
    beam_settings settings = {
        .width = 1, .greed = GREED_HIGH, .proof_size = proof_size, .most_work = 2 * work};
    path_prune(plan, best);
    int64_t before = meter->spent;
    try_beam(plan, settings, best);
    int64_t width = work / (meter->spent - before + 1);
    if (width < 2 || !plan_may_go_on(plan))
        return;
    settings.width = width < WIDEST ? (int)width : WIDEST;
    try_beam(plan, settings, best);
    settings.greed = GREED_LOW;
    try_beam(plan, settings, best);
}

static void add_singles(const path_plan *plan, position *at, luoshu_steps *steps)
{
    const luoshu_step *single;
    while (!plan_is_met(plan, at) &&
           (single = ladder_next(plan->search, plan->techniques & SINGLE_TECHNIQUES, at)) != NULL) {
        position_apply(at, single);
        search_collect(plan->search, steps);
    }
}

/* Lists the path with its singles. */
static void spell_out(const path_plan *plan, const luoshu_steps *path, luoshu_steps *steps)
{
    position at = plan->start;
    add_singles(plan, &at, steps);
    for (size_t i = 0; i < path->count; i++) {
        plan_add(plan, steps, step_copy(path->items[i]));
        position_apply(&at, path->items[i]);
        add_singles(plan, &at, steps);
    }
}

/* A step that was found again, or chosen for its weight, may have a simpler form. */
static void restate(const path_plan *plan, luoshu_steps *steps)
{
    position at = plan->start;
    for (size_t i = 0; i < steps->count; i++) {
        luoshu_step *pair =
            plan_own(plan, ladder_as_pair(plan->search, plan->techniques, &at, steps->items[i]));
        if (pair != NULL) {
            step_free(steps->items[i]);
            steps->items[i] = pair;
        }
        position_apply(&at, steps->items[i]);
    }
}

/* Finds the steps other than singles. The plan shrinks to what the easiest path uses and fills. */
static bool choose_steps(path_plan *plan, luoshu_steps *path)
{
    path_plan quick = *plan;
    quick.silent = plan->techniques & SINGLE_TECHNIQUES;
    while (singles_fill(&quick.start, quick.silent) != NULL)
        continue;
    int hardest = RUNG_naked_single;
    position end = follow_easiest(&quick, path, &hardest);
    if (plan->goal.needs_all)
        quick.goal.cells = plan->goal.cells &= ~end.open;
    quick.techniques = plan->techniques &= 2 * luoshu_techniques_of(ladder[hardest]) - 1;
    if (!plan_is_met(&quick, &end))
        return false;
    if (hardest == RUNG_guess)
        path_prune(&quick, path);
    else if (path->count > 0)
        improve(&quick, path);
    return true;
}

void short_path_find(path_plan *plan, luoshu_steps *steps)
{
    luoshu_steps path = {0};
    if (choose_steps(plan, &path))
        spell_out(plan, &path, steps);
    luoshu_steps_free(&path);
    /* On the way to one digit, most singles are beside the point. */
    if (!plan->goal.needs_all)
        path_prune(plan, steps);
    restate(plan, steps);
}
