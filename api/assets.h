/* The files that the build compiles into the program. cmake/Assets.cmake lists them. */
#ifndef API_ASSETS_H
#define API_ASSETS_H

#include <stddef.h>

typedef struct asset {
    const char *name;
    const char *bytes;
    size_t length;
    const char *digest;
} asset;

/* The last has a NULL name. */
extern const asset assets[];

#endif
