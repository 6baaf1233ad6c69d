/*
 * The scale, as a table. A rung is tried only when all before it have failed, so a step may rate
 * above the start of a later rung, as a long chain does.
 */
#include "say.h"
#include "sudoku/rate/rater.h"

#define NET_RULES \
    .rules = {.remembers = true}, .refutes = true, .denies = true, .splits = true, .both_ways = true

static const strategy nishio = {
    .rules = {.remembers = true, .one_digit = true},
    .refutes = true,
    .denies = true,
};
static const strategy chains = {.refutes = true};
static const strategy cases = {.splits = true, .spares_pairs = true};
static const strategy nets = {NET_RULES};
static const strategy nets_plus = {NET_RULES, .uses_patterns = true};
static const strategy with_chains = {NET_RULES, .uses_patterns = true, .inner = {&chains}};
static const strategy with_cases = {NET_RULES, .uses_patterns = true, .inner = {&chains, &cases}};
static const strategy with_nets = {NET_RULES, .uses_patterns = true, .inner = {&nets}};
static const strategy with_nets_plus = {NET_RULES, .uses_patterns = true, .inner = {&nets_plus}};
static const strategy twice_nested = {NET_RULES, .uses_patterns = true, .inner = {&with_cases}};
static const strategy nets_in_nets = {NET_RULES, .uses_patterns = true, .inner = {&with_nets}};

#define AS(name) .finders = {&technique_##name}

static const rung rungs[] = {
    {17, direct_pointing, AS(pointing), .needless_from = 26},
    {19, direct_claiming, AS(box_line_reduction), .needless_from = 28},
    {20, direct_subset, AS(hidden_pair), .size = 2, .needless_from = 34},
    {23, shared_find, AS(naked_single), .needless_from = 23},
    {25, direct_subset, AS(hidden_triple), .size = 3, .needless_from = 40},
    {26, shared_find, AS(pointing)},
    {28, shared_find, AS(box_line_reduction)},
    {30, shared_find, AS(naked_pair)},
    {32, shared_find, AS(x_wing)},
    {34, shared_find, AS(hidden_pair)},
    {36, shared_find, AS(naked_triple)},
    {38, shared_find, AS(swordfish)},
    {40, shared_find, AS(hidden_triple)},
    {40, strong_links_find, .size = 2},
    {42, shared_find, AS(xy_wing)},
    {44, shared_find, AS(xyz_wing)},
    {45, shared_find, .finders = {&technique_unique_rectangle, &technique_unique_loop},
     .rank = rank_unique_loop},
    {50, shared_find, AS(naked_quad)},
    {52, shared_find, AS(jellyfish)},
    {54, shared_find, AS(hidden_quad)},
    {54, strong_links_find, .size = 3},
    {55, shared_find, AS(wxyz_wing), .rank = rank_wing, .size = 4},
    {56, shared_find, AS(bug), .rank = rank_grave},
    {58, strong_links_find, .size = 4},
    {62, shared_find, AS(wxyz_wing), .rank = rank_wing, .size = 5},
    {62, shared_find, AS(aligned_exclusion), .rank = rank_aligned, .size = 2, .is_flat = true},
    {66, shared_find, AS(wxyz_wing), .rank = rank_wing, .size = 6},
    {65, loops_find, AS(nice_loop)},
    {75, shared_find, AS(wxyz_wing), .rank = rank_wing, .size = 7},
    {75, shared_find, AS(aligned_exclusion), .rank = rank_aligned, .size = 3},
    {75, nets_find, AS(forcing_net), .strategy = &nishio},
    {80, nets_find, AS(forcing_chain), .strategy = &cases},
    {85, nets_find, AS(forcing_net), .strategy = &nets},
    {90, nets_find, AS(forcing_net), .strategy = &nets_plus},
    {95, nets_find, AS(nested_forcing_net), .strategy = &with_chains},
    {100, nets_find, AS(nested_forcing_net), .strategy = &with_cases},
    {105, nets_find, AS(nested_forcing_net), .strategy = &with_nets},
    {105, nets_find, AS(nested_forcing_net), .strategy = &with_nets_plus},
    {105, nets_find, AS(nested_forcing_net), .strategy = &twice_nested},
    {105, nets_find, AS(nested_forcing_net), .strategy = &nets_in_nets},
};

const rung *rung_at(size_t index)
{
    return index < COUNT_OF(rungs) ? &rungs[index] : NULL;
}
