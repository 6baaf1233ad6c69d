/* Sums with three blanks, on which the search spends half its time. */
#ifndef SQUARE_COMPLETE_TRIPLE_H
#define SQUARE_COMPLETE_TRIPLE_H

#include "square/complete/numberset.h"

/* The candidates of three blanks. It is quickest with the fewest in `first`. */
typedef struct triple {
    numberset first, second, third;
} triple;

/* For the direct numbering: bits looked up, which is quicker than shifting and checking them. */
typedef struct triple_tables {
    numberset just[3 * NUMBERSET_BITS]; /* at NUMBERSET_BITS + k, the bit of k, if it has one */
    numberset half[2 * NUMBERSET_BITS]; /* at k, the bit of k / 2, if k is even */
} triple_tables;

/* The tables must start as zeros. */
void triple_tables_fill(triple_tables *tables);

/* Keeps just the candidates that are in some triple of different numbers with the right sum. */
triple triple_narrow(const numbering *scale, triple sets, int64_t total);

/* The same for the direct numbering, a word at a time and with few branches. */
triple triple_narrow_direct(const numbering *scale, const triple_tables *tables, triple sets,
                            int64_t total);

#endif
