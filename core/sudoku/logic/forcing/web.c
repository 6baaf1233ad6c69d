#include "sudoku/logic/forcing/web.h"

#include <string.h>

static void add_candidate(web *w, int cell, int digit)
{
    int row = cell / 9, col = cell % 9, box = row / 3 * 3 + col / 3;
    int number = w->count++;
    web_candidate *added = &w->candidates[number];
    added->cell = (uint8_t)cell;
    added->digit = (uint8_t)digit;
    added->units[UNIT_CELL] = (uint16_t)cell;
    added->units[UNIT_BOX] = (uint16_t)(UNIT_BOX * 81 + box * 9 + digit - 1);
    added->units[UNIT_ROW] = (uint16_t)(UNIT_ROW * 81 + row * 9 + digit - 1);
    added->units[UNIT_COL] = (uint16_t)(UNIT_COL * 81 + col * 9 + digit - 1);
    for (int kind = 0; kind < UNIT_KINDS; kind++) {
        int unit = added->units[kind];
        w->members[unit][web_unit_size(w, unit)] = (uint16_t)number;
        w->tallies[unit] = (unit_tally)((w->tallies[unit] ^ number) + TALLY_ONE);
    }
}

/* Appends the candidate's rivals in one unit. A line leaves out those that its box has given. */
static int add_rivals(web *w, int number, unit_kind kind, int count)
{
    web_candidate *candidate = &w->candidates[number];
    int unit = candidate->units[kind];
    for (int i = 0, size = web_unit_size(w, unit); i < size; i++) {
        int member = w->members[unit][i];
        bool is_listed = kind > UNIT_BOX && web_unit_has(w, candidate->units[UNIT_BOX], member);
        if (member != number && !is_listed)
            candidate->rivals[count++] = (uint16_t)member;
    }
    return count;
}

static void list_rivals(web *w, int number)
{
    int count = add_rivals(w, number, UNIT_CELL, 0);
    w->candidates[number].cell_rivals = (uint8_t)count;
    for (int kind = UNIT_BOX; kind < UNIT_KINDS; kind++)
        count = add_rivals(w, number, (unit_kind)kind, count);
    w->candidates[number].rival_count = (uint8_t)count;
}

void web_build(web *w, const uint16_t marks[81])
{
    w->count = 0;
    memcpy(w->marks, marks, sizeof w->marks);
    memset(w->tallies, 0, sizeof w->tallies);
    for (int cell = 0; cell < 81; cell++)
        for (unsigned left = marks[cell]; left != 0; left &= left - 1)
            add_candidate(w, cell, __builtin_ctz(left) + 1);
    for (int number = 0; number < w->count; number++)
        list_rivals(w, number);
}
