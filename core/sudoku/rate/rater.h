/*
 * The ladder of ratings. It asks the hints' finders for every step that the scale defines as they
 * do. The files here find the rest: steps that only the scale knows, or that it bounds and ranks
 * in its own way. They need no proof and no sentence, so they yield a bare move.
 */
#ifndef SUDOKU_RATE_RATER_H
#define SUDOKU_RATE_RATER_H

#include "sudoku/logic/forcing/prover.h"
#include "sudoku/logic/technique.h"
#include "sudoku/rate/rate.h"

typedef struct move {
    int rating;
    const char *technique;
    luoshu_candidate placement; /* digit 0 for none */
    cellset victims[10];        /* by digit */
} move;

enum { MOST_STRONG_LINKS = 4 };

typedef struct rater {
    position at;
    int rating; /* of the hardest step so far */
    hunt_state hunt;
    work_meter meter;
    prover *prover; /* NULL until a chain is needed */
    /* By length and digit: the candidates in which strong links were last sought in vain. */
    cellset linkless[MOST_STRONG_LINKS + 1][10];
} rater;

typedef struct rung rung;

/* Fills the move, which arrives with the rung's rating and technique, and says if there is one. */
typedef bool move_finder(rater *r, const rung *on, move *found);

struct rung {
    int rating;            /* what its steps start from */
    const char *technique; /* the hints' name for its steps */
    move_finder *find;
    int size;                       /* for a finder that serves several rungs */
    const luoshu_technique *finder; /* for a rung that hints share */
    const strategy *strategy;       /* for a rung that the prover climbs */
    int needless_from; /* once the rating is this, later rungs do its work; 0 for never */
};

/* The rungs after the hidden singles, in the order in which they are tried. NULL past the last. */
const rung *rung_at(size_t index);

move_finder direct_locked, direct_subset; /* direct.c */
move_finder shared_all, shared_easiest;   /* shared.c */
move_finder shared_unique_loop;           /* shared.c */
move_finder strong_links_find;            /* strong_links.c */
move_finder wings_find;                   /* wings.c */
move_finder aligned_find;                 /* aligned.c */
move_finder loops_find;                   /* loops.c */
move_finder nets_find;                    /* nets.c */

/* Runs the prover, which it makes on first use, on the position. Returns how many it found. */
int nets_search(rater *r, const strategy *how, int enough);

/* Adds to the move the eliminations that make a claim true. */
void nets_add_claim(move *found, const web *w, int claim);

/*
 * Fills in all the hidden singles that the givens lead to, as far as the ceiling allows. Returns
 * whether that solves the puzzle, which also proves that the solution is the only one.
 */
bool easy_fill(uint8_t values[CELLS], int ceiling, luoshu_rated *rated);

static inline int move_size(const move *m)
{
    int size = 0;
    for (int digit = 1; digit <= 9; digit++)
        size += cells_count(m->victims[digit]);
    return size;
}

#endif
