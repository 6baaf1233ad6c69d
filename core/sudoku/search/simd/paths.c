#include "sudoku/search/simd/paths.h"

#include <stddef.h>

static const simd_path *const paths[] = {
#ifdef __x86_64__
    &simd_avx512, &simd_avx2,
#endif
    &simd_portable, NULL};

const simd_path *simd_path_at(int index)
{
    const simd_path *const *path = paths;
    while (*path != NULL && (!(*path)->is_available() || index-- > 0))
        path++;
    return *path;
}
