/* Long checks take an even sample, unless LUOSHU_THOROUGH=1 asks for everything. */
#ifndef SUPPORT_THOROUGH_H
#define SUPPORT_THOROUGH_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static inline bool is_thorough(void)
{
    const char *setting = getenv("LUOSHU_THOROUGH");
    return setting != NULL && strcmp(setting, "1") == 0;
}

#endif
