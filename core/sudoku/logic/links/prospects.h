/*
 * Which nodes of the grouped graph a useful chain can start from, and how long it must be.
 *
 * Few can, and searching from each of the others would take most of an explanation's time.
 */
#ifndef SUDOKU_LOGIC_LINKS_PROSPECTS_H
#define SUDOKU_LOGIC_LINKS_PROSPECTS_H

#include "sudoku/logic/links/graph.h"

enum { NO_PROSPECT = UINT8_MAX };

/* By node id: a lower bound on the chain's strong links, or NO_PROSPECT. NULL ends the hunt. */
const uint8_t *prospects_of(hunt_state *hunt, const link_graph *graph);

#endif
