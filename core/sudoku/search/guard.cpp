#include "sudoku/search/guard.h"

#include <exception>

bool guard_call(void (*function)(void *), void *argument)
{
    try {
        function(argument);
        return true;
    } catch (const std::exception &) {
        return false;
    }
}
