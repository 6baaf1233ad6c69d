/* The batch solver in 128-bit vectors, which every x86-64 and 64-bit ARM has. */
#define WIDTH 8
#define EACH_EIGHT(F) F(0)
#define TARGET
#include "sudoku/search/lanes/choose.h"
#include "sudoku/search/lanes/move.h"
#include "sudoku/search/lanes/sweep.h"

static bool is_available(void)
{
    return true;
}

const lane_path lanes_portable = {"portable", is_available, sweep, choose, turn, unpack, pack};
