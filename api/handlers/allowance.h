/*
 * Memory for a search of one sudoku. Most end at once and use next to none, while a few take
 * megabytes, and nothing tells them apart beforehand. So a search pays in instalments as it goes
 * on, and easy puzzles are still answered when the service is short of memory.
 */
#ifndef API_HANDLERS_ALLOWANCE_H
#define API_HANDLERS_ALLOWANCE_H

#include "call.h"

/* Nested forcing nets touch up to 4.5 MB on the hardest puzzles known. */
enum { LOGIC_BYTES = 5 << 20 };

/* What the SAT solver takes to begin with. Up to 9×9 it is too little to count. */
static inline size_t solving_bytes(int size)
{
    enum { BYTES_PER_CELL = 12 * 1024 };
    return size > 9 ? (size_t)size * size * BYTES_PER_CELL : 0;
}

typedef struct allowance {
    api_call *call;
    size_t instalment;
    uint64_t checks, next_charge;
    bool is_refused;
    luoshu_host host;
    luoshu_budget budget;
} allowance;

/* The budget to search with, on one thread. It lasts as long as `memory`. */
const luoshu_budget *allowance_budget(allowance *memory, api_call *call, size_t instalment);

/* The search's status, or the refusal that stopped it. */
luoshu_status allowance_outcome(allowance *memory, luoshu_status status);

#endif
