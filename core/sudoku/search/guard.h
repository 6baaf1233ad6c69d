/* The one place where C++ shows: CaDiCaL throws when memory runs out, and C cannot catch. */
#ifndef SUDOKU_SEARCH_GUARD_H
#define SUDOKU_SEARCH_GUARD_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C"
#endif
    /* Runs the function. False if an exception ended it, which would otherwise end the process. */
    bool
    guard_call(void (*function)(void *), void *argument);

#endif
