/*
 * The search for chains. From each node in turn it supposes that the node is false, and spreads
 * the consequences breadth first: a false node makes the rest of its bonds true, and a true node
 * makes its weak links false. Each node that turns true ends a shortest chain from the start.
 */
#include <string.h>

#include "sudoku/logic/links/chain.h"

typedef struct search {
    hunt_state *hunt;
    const chain_rules *rules;
    const link_graph *graph;
    nodeset usable[10]; /* the nodes with a strong link that the rules allow */

    nodeset not_false[10], not_true[10]; /* the usable nodes that have not turned so yet */
    node_id falses[NODE_IDS], trues[NODE_IDS];
    int false_count, true_count; /* of the latest round */

    /* By node: what made it false, and what made it true through which bond. */
    node_id false_by[NODE_IDS], true_by[NODE_IDS];
    uint16_t true_through[NODE_IDS];
} search;

/* Whether a chain with these ends can eliminate anything. */
static bool ends_meet(const link_node *a, const link_node *b)
{
    if (a->digit == b->digit)
        return (a->victims & (b->victims | b->cells)) != 0 || a == b;
    return (a->cell != NO_CELL && (a->cell == b->cell || (a->cells & b->victims) != 0)) ||
           (b->cell != NO_CELL && (b->cells & a->victims) != 0);
}

static strong_link link_into(const search *s, node_id to)
{
    const bond *through = &s->graph->bonds[s->true_through[to]];
    bool as_set = through->kind == BOND_SET || s->rules->cells_as_sets;
    return (strong_link){.from = &s->graph->nodes[s->true_by[to]],
                         .to = &s->graph->nodes[to],
                         .house = through->set == NULL ? through->house : NO_HOUSE,
                         .set = as_set ? through->set : NULL};
}

/* A chain that makes a node both true and false on its way has a shorter one inside it. */
static bool crosses_itself(const chain *found)
{
    for (int i = 0; i < found->count; i++)
        for (int j = 0; j < found->count; j++)
            if (found->links[i].from == found->links[j].to && (i > 0 || j < found->count - 1))
                return true;
    return false;
}

static void offer_chain(const search *s, node_id end, int count)
{
    chain found;
    found.count = count;
    found.kinds = 0;
    for (int i = count - 1; i >= 0; i--) {
        found.links[i] = link_into(s, end);
        found.kinds |= s->graph->bonds[s->true_through[end]].kind;
        end = s->false_by[s->true_by[end]];
    }
    if (!crosses_itself(&found))
        s->rules->offer(s->hunt, &found);
}

static void follow_bond(search *s, node_id from, const bond *through)
{
    for (int i = 0; i < through->count; i++) {
        node_id to = through->nodes[i];
        if (to == from || !nodeset_take(&s->not_true[to / NODES_PER_DIGIT], to))
            continue;
        s->true_by[to] = from;
        s->true_through[to] = through - s->graph->bonds;
        s->trues[s->true_count++] = to;
    }
}

static void follow_strong_links(search *s)
{
    const link_graph *graph = s->graph;
    s->true_count = 0;
    for (int i = 0; i < s->false_count; i++) {
        for (int next = graph->first_seat[s->falses[i]]; next != 0;
             next = graph->seats[next].next) {
            const bond *through = &graph->bonds[graph->seats[next].bond];
            if (through->kind & s->rules->bonds)
                follow_bond(s, s->falses[i], through);
        }
    }
}

static void falsify_rivals(search *s, const link_node *node)
{
    nodeset rivals = link_graph_rivals(s->graph, node), *left = &s->not_false[node->digit];
    for (int word = 0; word < NODE_WORDS; word++) {
        rivals.words[word] &= left->words[word];
        left->words[word] &= ~rivals.words[word];
    }
    s->false_count += nodeset_list(&rivals, node->digit, s->falses + s->false_count);
}

static void falsify_cellmates(search *s, const link_node *node)
{
    EACH_DIGIT (digit, s->hunt->at->digits[node->cell] & ~digit_bit(node->digit)) {
        node_id mate = s->graph->single[digit][node->cell];
        if (mate != 0 && nodeset_take(&s->not_false[digit], mate))
            s->falses[s->false_count++] = mate;
    }
}

static void follow_weak_links(search *s)
{
    s->false_count = 0;
    for (int i = 0; i < s->true_count; i++) {
        const link_node *node = &s->graph->nodes[s->trues[i]];
        int first = s->false_count;
        falsify_rivals(s, node);
        if (s->rules->turns_in_cell && node->cell != NO_CELL)
            falsify_cellmates(s, node);
        for (; first < s->false_count; first++)
            s->false_by[s->falses[first]] = s->trues[i];
    }
}

static bool wants(const search *s, int count)
{
    int least = count > s->rules->least ? count : s->rules->least;
    return count <= s->rules->most &&
           hunt_wants(s->hunt, chain_size(2 * least - 1), s->hunt->technique->rating);
}

static void spread_from(search *s, node_id start)
{
    const link_node *nodes = s->graph->nodes;
    memcpy(s->not_false, s->usable, sizeof s->usable);
    memcpy(s->not_true, s->usable, sizeof s->usable);
    nodeset_take(&s->not_false[nodes[start].digit], start);
    s->false_by[start] = 0;
    s->falses[0] = start;
    s->false_count = 1;
    for (int count = 1; s->false_count > 0; count++) {
        follow_strong_links(s);
        for (int i = 0; count >= s->rules->least && i < s->true_count; i++)
            if (ends_meet(&nodes[start], &nodes[s->trues[i]]))
                offer_chain(s, s->trues[i], count);
        if (!hunt_goes_on(s->hunt, 10 + 4 * s->true_count) || !wants(s, count + 1))
            return;
        follow_weak_links(s);
    }
}

void chain_search(hunt_state *hunt, const chain_rules *rules)
{
    search s;
    s.hunt = hunt;
    s.rules = rules;
    if (!wants(&s, 1))
        return;
    s.graph = link_graph_of(hunt, (rules->bonds & (BOND_GROUPS | BOND_SET)) != 0);
    if (s.graph == NULL)
        return;

    node_id starts[NODE_IDS];
    int count = 0;
    memset(s.usable, 0, sizeof s.usable);
    for (int digit = 1; digit <= 9; digit++) {
        for (int i = 0; i < s.graph->node_count[digit]; i++)
            if (s.graph->kinds[digit * NODES_PER_DIGIT + i] & rules->bonds)
                nodeset_add(&s.usable[digit], digit * NODES_PER_DIGIT + i);
        count += nodeset_list(&s.usable[digit], digit, starts + count);
    }
    for (int i = 0; i < count && wants(&s, 1); i++)
        spread_from(&s, starts[i]);
}
