#include "base/random.h"

random_state random_from_seed(const char *seed, uint64_t stream)
{
    random_state state = {stream};
    state.counter = random_next(&state);
    for (const char *at = seed; at != NULL && *at != '\0'; at++) {
        state.counter ^= (unsigned char)*at;
        state.counter = random_next(&state);
    }
    return state;
}

void random_shuffle(random_state *state, int *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int other = random_below(state, last + 1);
        int item = items[last];
        items[last] = items[other];
        items[other] = item;
    }
}

void random_permutation(random_state *state, int *items, int count)
{
    for (int i = 0; i < count; i++)
        items[i] = i;
    random_shuffle(state, items, count);
}
