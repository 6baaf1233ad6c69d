#include "square/complete/triple.h"

void triple_tables_fill(triple_tables *tables)
{
    for (int number = 0; number < NUMBERSET_BITS; number++)
        tables->just[NUMBERSET_BITS + number] = tables->half[2 * number] = numberset_of(number);
}

triple triple_narrow(const numbering *scale, triple sets, int64_t total)
{
    numberset from_second = numberset_prepare(scale, sets.second);
    numberset from_third = numberset_prepare(scale, sets.third);
    triple kept = {0};
    for (numberset rest = sets.first; rest != 0; rest &= rest - 1) {
        int64_t first = scale->number[numberset_lowest(rest)], left = total - first;
        numberset seconds = sets.second & numberset_partners(scale, from_third, left);
        if (seconds == 0)
            continue;
        numberset own = rest & -rest;
        numberset different =
            ~(own | numberset_just(scale, left - first) | numberset_half(scale, left));
        kept.first |= (seconds & different) != 0 ? own : 0;
        kept.second |= seconds & different;
        kept.third |= sets.third & numberset_partners(scale, from_second, left) & different;
    }
    return kept;
}

triple triple_narrow_direct(const numbering *scale, const triple_tables *tables, triple sets,
                            int64_t total)
{
    enum { TOP = NUMBERSET_BITS - 1 };
    const numberset *just = tables->just + NUMBERSET_BITS;
    numberset from_second = numberset_prepare(scale, sets.second);
    numberset from_third = numberset_prepare(scale, sets.third), seconds = 0, thirds = 0;
    /* Only these leave 0 to 2·TOP for the other two, so that every shift and index is in range. */
    numberset possible =
        sets.first & numberset_below(scale, total + 1) & ~numberset_below(scale, total - 2 * TOP);
    uint64_t firsts[2] = {0};
    for (int word = 0; word < 2; word++)
        for (uint64_t rest = (uint64_t)(possible >> 64 * word); rest != 0; rest &= rest - 1) {
            int first = 64 * word + __builtin_ctzll(rest), left = (int)total - first;
            numberset different = ~(just[first] | just[left - first] | tables->half[left]);
            numberset fitting =
                left < TOP ? from_third >> (TOP - left) : from_third << (left - TOP);
            numberset others =
                left < TOP ? from_second >> (TOP - left) : from_second << (left - TOP);
            fitting &= sets.second & different;
            firsts[word] |= rest & -rest & -(uint64_t)(fitting != 0);
            seconds |= fitting;
            thirds |= others & different;
        }
    return (triple){(numberset)firsts[1] << 64 | firsts[0], seconds, thirds & sets.third};
}
