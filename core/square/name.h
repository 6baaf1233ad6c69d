/* Names that people type. */
#ifndef SQUARE_NAME_H
#define SQUARE_NAME_H

#include <ctype.h>
#include <stdbool.h>

/* Ignores case, and reads _ as -. */
static inline bool is_spelling_of(const char *typed, const char *name)
{
    for (; *typed != '\0'; typed++, name++)
        if ((*typed == '_' ? '-' : tolower((unsigned char)*typed)) != (unsigned char)*name)
            return false;
    return *name == '\0';
}

#endif
