#include "sudoku/logic/forcing/trace.h"

#include <string.h>

static size_t room_for(int candidates, int facts)
{
    /* Beside the facts there are the unused fact 0 and a slot for the next one. */
    return (size_t)candidates * 2 * sizeof(uint16_t) + (size_t)(facts + 2) * sizeof(fact);
}

size_t trace_room(int candidates)
{
    return room_for(candidates, candidates);
}

size_t trace_room_used(const trace *t, int candidates)
{
    return room_for(candidates, t->count);
}

static void append(trace *t, fact added)
{
    t->facts[++t->count] = added;
    t->known[added.claim] = (uint16_t)t->count;
}

static void end_in_clash(trace *t, fact last)
{
    t->clash = t->count + 1;
    t->facts[t->clash] = last;
}

/*
 * A true candidate makes its rivals false. Whether a rival is already known cannot be predicted,
 * so each is written to the next slot, and the slot is kept only if it was news.
 */
static void exclude_rivals(tracer *run, int cause)
{
    trace *t = run->trace;
    uint16_t *known = t->known;
    fact *facts = t->facts;
    const web_candidate *winner = &run->web->candidates[claim_candidate(facts[cause].claim)];
    fact loss = {0, (uint16_t)cause, NO_REASON, (uint16_t)(facts[cause].depth + 1)};
    int count = t->count, rivals = winner->rival_count;
    for (int i = run->rules.one_digit ? winner->cell_rivals : 0; i < rivals; i++) {
        loss.claim = (uint16_t)claim_of(winner->rivals[i], false);
        facts[count + 1] = loss;
        if (known[claim_opposite(loss.claim)] != 0 && !run->rules.past_clashes) {
            t->clash = count + 1;
            break;
        }
        int is_news = known[loss.claim] == 0;
        count += is_news;
        known[loss.claim] |= (uint16_t)(count & -is_news);
    }
    t->count = count;
}

/* A false candidate leaves its units, and where one is left, that one is true. */
static void crown_survivors(tracer *run, int cause)
{
    trace *t = run->trace;
    int loser = claim_candidate(t->facts[cause].claim);
    const uint16_t *units = run->web->candidates[loser].units;
    int end = run->rules.only_cells ? UNIT_CELL + 1 : UNIT_KINDS;
    for (int kind = run->rules.one_digit ? UNIT_BOX : UNIT_CELL; kind < end; kind++) {
        int unit = units[kind];
        unit_tally left = tally_without(run->tallies[unit], loser);
        if (run->rules.remembers)
            run->tallies[unit] = left;
        int claim = claim_of(tally_last(left), true);
        if (tally_count(left) != 1 || t->known[claim] != 0)
            continue;
        fact win = {(uint16_t)claim, (uint16_t)cause, (uint16_t)unit,
                    (uint16_t)(t->facts[cause].depth + 1)};
        if (t->known[claim_opposite(claim)] != 0 && !run->rules.past_clashes) {
            end_in_clash(t, win);
            return;
        }
        append(t, win);
    }
}

void tracer_start(tracer *run, trace *t, void *memory, int assumption)
{
    size_t claims = 2 * (size_t)run->web->count;
    *t = (trace){.known = memory, .facts = (fact *)((uint16_t *)memory + claims)};
    memset(t->known, 0, claims * sizeof *t->known);
    memcpy(run->tallies, run->web->tallies, sizeof run->tallies);
    run->trace = t;
    run->next = 1;
    append(t, (fact){(uint16_t)assumption, 0, NO_REASON, 1});
    if (claim_holds(assumption))
        exclude_rivals(run, 1);
}

void tracer_follow(tracer *run, int depth)
{
    trace *t = run->trace;
    for (; run->next <= t->count && t->clash == 0; run->next++) {
        fact current = t->facts[run->next];
        if (claim_holds(current.claim) || current.depth >= depth)
            continue;
        int first_winner = t->count + 1;
        crown_survivors(run, run->next);
        for (int winner = first_winner, last = t->count; winner <= last && t->clash == 0; winner++)
            exclude_rivals(run, winner);
    }
}

void tracer_rule_out(tracer *run, int candidate, int lemma, int depth)
{
    if (!trace_rules_out(run->trace, candidate))
        append(run->trace,
               (fact){(uint16_t)claim_of(candidate, false), 0, (uint16_t)lemma, (uint16_t)depth});
}

void trace_marks(const trace *t, const web *w, int facts, uint16_t marks[81])
{
    memcpy(marks, w->marks, sizeof w->marks);
    for (int i = 1; i <= facts; i++) {
        const web_candidate *settled = &w->candidates[claim_candidate(t->facts[i].claim)];
        marks[settled->cell] &= (uint16_t) ~(1U << (settled->digit - 1));
    }
}
