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

#define SHARED(tenths, id, name)                            \
    {                                                       \
        tenths, id, shared_all, .finder = &technique_##name \
    }

static const rung rungs[] = {
    {17, "pointing", direct_locked, .size = FIRST_BOX, .needless_from = 26},
    {19, "box-line-reduction", direct_locked, .size = FIRST_ROW, .needless_from = 28},
    {20, "hidden-pair", direct_subset, .size = 2, .needless_from = 34},
    {23, "naked-single", shared_all, .finder = &technique_naked_single, .needless_from = 23},
    {25, "hidden-triple", direct_subset, .size = 3, .needless_from = 40},
    SHARED(26, "pointing", pointing),
    SHARED(28, "box-line-reduction", box_line_reduction),
    SHARED(30, "naked-pair", naked_pair),
    SHARED(32, "x-wing", x_wing),
    SHARED(34, "hidden-pair", hidden_pair),
    SHARED(36, "naked-triple", naked_triple),
    SHARED(38, "swordfish", swordfish),
    SHARED(40, "hidden-triple", hidden_triple),
    {40, NULL, strong_links_find, .size = 2},
    SHARED(42, "xy-wing", xy_wing),
    SHARED(44, "xyz-wing", xyz_wing),
    {45, NULL, shared_unique_loop, .size = 0},
    SHARED(50, "naked-quad", naked_quad),
    SHARED(52, "jellyfish", jellyfish),
    SHARED(54, "hidden-quad", hidden_quad),
    {54, NULL, strong_links_find, .size = 3},
    {55, "wxyz-wing", wings_find, .size = 4},
    {56, NULL, shared_easiest, .finder = &technique_bug},
    {58, NULL, strong_links_find, .size = 4},
    {62, "wxyz-wing", wings_find, .size = 5},
    {62, "aligned-exclusion", aligned_find, .size = 2},
    {66, "wxyz-wing", wings_find, .size = 6},
    {65, NULL, loops_find, .size = 0},
    {75, "wxyz-wing", wings_find, .size = 7},
    {75, "aligned-exclusion", aligned_find, .size = 3},
    {75, "forcing-net", nets_find, .strategy = &nishio},
    {80, "forcing-chain", nets_find, .strategy = &cases},
    {85, "forcing-net", nets_find, .strategy = &nets},
    {90, "forcing-net", nets_find, .strategy = &nets_plus},
    {95, "nested-forcing-net", nets_find, .strategy = &with_chains},
    {100, "nested-forcing-net", nets_find, .strategy = &with_cases},
    {105, "nested-forcing-net", nets_find, .strategy = &with_nets},
    {105, "nested-forcing-net", nets_find, .strategy = &with_nets_plus},
    {105, "nested-forcing-net", nets_find, .strategy = &twice_nested},
    {105, "nested-forcing-net", nets_find, .strategy = &nets_in_nets},
};

const rung *rung_at(size_t index)
{
    return index < COUNT_OF(rungs) ? &rungs[index] : NULL;
}
