#include "luoshu/export.h"

const char *luoshu_version(void)
{
    return LUOSHU_VERSION;
}
