/*
 * A position as the implication engine sees it: candidates, and the units that they compete in.
 *
 * A unit is a set of candidates of which exactly one is true: a cell's digits, or a digit's places
 * in a box, a row or a column. Every candidate is in four. So there are only two ways to reason:
 * a true candidate makes its rivals false, and a unit's last candidate is true.
 *
 * Candidates are numbered from 0 by cell and then digit, leaving out those that the position
 * lacks, which keeps the engine's tables small enough for the cache.
 */
#ifndef FORCING_WEB_H
#define FORCING_WEB_H

#include <stdbool.h>
#include <stdint.h>

typedef enum unit_kind { UNIT_CELL, UNIT_BOX, UNIT_ROW, UNIT_COL, UNIT_KINDS } unit_kind;

enum { WEB_CANDIDATES = 729, WEB_UNITS = UNIT_KINDS * 81, WEB_RIVALS = 8 + 20 };

/* Unit kind * 81 + cell, or kind * 81 + house * 9 + digit - 1. */
static inline unit_kind unit_kind_of(int unit)
{
    return (unit_kind)(unit / 81);
}

/* A claim says that a candidate is true (2 * candidate + 1) or false (2 * candidate). */
static inline int claim_of(int candidate, bool holds)
{
    return 2 * candidate + holds;
}

static inline int claim_candidate(int claim)
{
    return claim >> 1;
}

static inline bool claim_holds(int claim)
{
    return (claim & 1) != 0;
}

static inline int claim_opposite(int claim)
{
    return claim ^ 1;
}

/*
 * A tally follows a unit as it loses candidates. Its high bits count those that are left and its
 * low ten bits are the XOR of their numbers, so it names the last one without a search.
 */
typedef uint16_t unit_tally;

enum { TALLY_ONE = 1 << 10 };

static inline int tally_count(unit_tally tally)
{
    return tally / TALLY_ONE;
}

static inline unit_tally tally_without(unit_tally tally, int candidate)
{
    return (unit_tally)((tally ^ candidate) - TALLY_ONE);
}

/* The candidate of a tally whose count is 1. */
static inline int tally_last(unit_tally tally)
{
    return tally % TALLY_ONE;
}

typedef struct web_candidate {
    uint8_t cell, digit;
    uint8_t cell_rivals, rival_count;
    uint16_t units[UNIT_KINDS];
    uint16_t rivals[WEB_RIVALS]; /* in its cell first, then its box, row and column */
} web_candidate;

typedef struct web {
    int count;
    uint16_t marks[81]; /* each cell's digits; none for a filled cell */
    unit_tally tallies[WEB_UNITS];
    uint16_t members[WEB_UNITS][9];
    web_candidate candidates[WEB_CANDIDATES];
} web;

void web_build(web *w, const uint16_t marks[81]);

static inline int web_unit_size(const web *w, int unit)
{
    return tally_count(w->tallies[unit]);
}

static inline bool web_unit_has(const web *w, int unit, int candidate)
{
    return w->candidates[candidate].units[unit_kind_of(unit)] == unit;
}

/* The number of a candidate that the web has. */
static inline int web_find(const web *w, int cell, int digit)
{
    int candidate = w->members[cell][0];
    while (w->candidates[candidate].digit != digit)
        candidate++;
    return candidate;
}

#endif
