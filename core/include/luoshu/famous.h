/* Squares with a history. They are published data, and constants of the library. */
#ifndef LUOSHU_FAMOUS_H
#define LUOSHU_FAMOUS_H

#include "luoshu/matrix.h"

/* One number of a figure that is not a square. Odd numbers are drawn white, and even ones black. */
typedef struct luoshu_dot_group {
    const char *direction; /* "north", "south", "east", "west" or "center" */
    int number;
    bool is_inner; /* the nearer to the centre of its direction's two */
} luoshu_dot_group;

typedef struct luoshu_famous {
    const char *name;
    const char *alias;         /* another name for it, or NULL */
    const char *title, *story; /* phrases for luoshu_translate */
    int order;                 /* 0 for a figure of dots */
    int dot_group_count;
    const int16_t *numbers; /* row by row; NULL for a square of letters or a figure */
    const char *letters;    /* row by row, or NULL */
    const luoshu_dot_group *dots;
} luoshu_famous;

/* The squares in order, and NULL after the last. */
LUOSHU_API const luoshu_famous *luoshu_famous_at(size_t index);

/* Finds one by its name or alias, ignoring case and reading _ as -. NULL if unknown. */
LUOSHU_API const luoshu_famous *luoshu_famous_find(const char *name);

/* On success the caller owns *matrix. A figure of dots has none: LUOSHU_UNREADABLE_INPUT. */
LUOSHU_API luoshu_status luoshu_famous_matrix(const luoshu_famous *famous, luoshu_matrix **matrix,
                                              luoshu_error *error);

/* Whether the matrix is this square, in any rotation or reflection. */
LUOSHU_API bool luoshu_famous_matches(const luoshu_famous *famous, const luoshu_matrix *matrix);

#endif
