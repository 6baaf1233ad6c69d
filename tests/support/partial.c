#include "support/partial.h"

#include "support/kinds.h"
#include "support/test.h"

enum { MOST_CELLS = LUOSHU_MAX_COMPLETE_ORDER * LUOSHU_MAX_COMPLETE_ORDER };

void partial_square(const char *method, int n, int kept, random_state *random, int64_t *givens)
{
    char seed[16];
    snprintf(seed, sizeof seed, "%d", random_below(random, 1 << 30));
    luoshu_recipe recipe = luoshu_recipe_default(n);
    recipe.seed = seed;
    int64_t *cells = build_and_check(method, &recipe);
    int places[MOST_CELLS];
    random_permutation(random, places, n * n);
    for (int i = 0; i < n * n; i++)
        givens[places[i]] = i < kept ? cells[places[i]] : 0;
    free(cells);
}

void assert_completes(const luoshu_completion *completion, const int64_t *givens,
                      luoshu_properties properties)
{
    assert_non_null(completion->square);
    int n = luoshu_matrix_order(completion->square);
    int64_t cells[MOST_CELLS];
    for (int cell = 0; cell < n * n; cell++) {
        luoshu_entry entry = luoshu_matrix_entry(completion->square, cell / n, cell % n);
        assert_int_equal(entry.kind, LUOSHU_INTEGER);
        assert_true(givens[cell] == 0 || givens[cell] == entry.integer);
        cells[cell] = entry.integer;
    }
    assert_true(has_properties(cells, n, properties));
}
