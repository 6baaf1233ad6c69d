/* For the methods that search, and so keep their square in memory. */
#include <gmp.h>
#include <stdlib.h>

#include "square/construction.h"

luoshu_status square_reserve(luoshu_square *square, luoshu_error *error)
{
    size_t n = (size_t)square->facts.order;
    square->cells = calloc(n * n, sizeof *square->cells);
    return square->cells != NULL ? LUOSHU_OK : out_of_memory(error);
}

void square_measure(luoshu_square *square)
{
    luoshu_square_facts *facts = &square->facts;
    facts->smallest = facts->largest = square->cells[0];
    for (int cell = 1; cell < facts->order * facts->order; cell++) {
        if (square->cells[cell] < facts->smallest)
            facts->smallest = square->cells[cell];
        if (square->cells[cell] > facts->largest)
            facts->largest = square->cells[cell];
    }
    facts->has_constant = (facts->method->guarantees & LUOSHU_MAGIC) != 0;
    facts->constant = 0;
    for (int col = 0; col < facts->order && facts->has_constant; col++)
        facts->constant += square->cells[col];
}

luoshu_status square_note_product(luoshu_square *square, luoshu_error *error)
{
    mpz_t product;
    mpz_init_set_ui(product, 1);
    for (int col = 0; col < square->facts.order; col++)
        mpz_mul_si(product, product, (long)square->cells[col]);
    square->state = malloc(mpz_sizeinbase(product, 10) + 2);
    if (square->state != NULL)
        square->facts.product = mpz_get_str(square->state, 10, product);
    mpz_clear(product);
    return square->state != NULL ? LUOSHU_OK : out_of_memory(error);
}
