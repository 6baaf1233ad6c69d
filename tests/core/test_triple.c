/* Both ways of narrowing a sum of three blanks, against trying every triple. */
#include "square/complete/triple.h"
#include "support/test.h"

static numberset random_set(random_state *random)
{
    numberset set = 0;
    for (int members = 1 + random_below(random, 30); members > 0; members--)
        set |= numberset_of(random_below(random, NUMBERSET_BITS));
    return set;
}

static triple by_trying_all(triple sets, int total)
{
    triple kept = {0};
    for (int a = 0; a < NUMBERSET_BITS; a++)
        for (int b = 0; b < NUMBERSET_BITS && (sets.first >> a & 1); b++) {
            int c = total - a - b;
            if (c < 0 || c >= NUMBERSET_BITS || a == b || a == c || b == c ||
                !(sets.second >> b & 1) || !(sets.third >> c & 1))
                continue;
            kept.first |= numberset_of(a);
            kept.second |= numberset_of(b);
            kept.third |= numberset_of(c);
        }
    return kept;
}

TEST(the_fast_and_the_plain_path_keep_exactly_what_fits)
{
    static triple_tables tables;
    numbering direct = {.is_direct = true, .bits = NUMBERSET_BITS},
              ranked = {.bits = NUMBERSET_BITS};
    triple_tables_fill(&tables);
    for (int bit = 0; bit < NUMBERSET_BITS; bit++)
        ranked.number[bit] = 1000 * (direct.number[bit] = bit);

    random_state random = random_from_seed("triples", 0);
    for (int round = 0; round < 5000; round++) {
        triple sets;
        sets.first = random_set(&random);
        sets.second = random_set(&random);
        sets.third = random_set(&random);
        int total = random_below(&random, 440) - 20;
        triple expected = by_trying_all(sets, total);
        triple fast = triple_narrow_direct(&direct, &tables, sets, total);
        triple plain = triple_narrow(&ranked, sets, 1000 * total);
        assert_memory_equal(&fast, &expected, sizeof expected);
        assert_memory_equal(&plain, &expected, sizeof expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fast_and_the_plain_path_keep_exactly_what_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
