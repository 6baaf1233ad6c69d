/* Looking up methods. */
#include <ctype.h>

#include "square/construction.h"

static const luoshu_method *const methods[] = {
#define METHOD(name) &(name),
#include "square/methods/methods.def"
#undef METHOD
    NULL,
};

const luoshu_method *luoshu_method_at(size_t index)
{
    for (size_t i = 0; methods[i] != NULL; i++)
        if (i == index)
            return methods[i];
    return NULL;
}

static bool is_spelling_of(const char *typed, const char *name)
{
    for (; *typed != '\0'; typed++, name++)
        if ((*typed == '_' ? '-' : tolower((unsigned char)*typed)) != *name)
            return false;
    return *name == '\0';
}

static bool answers_to(const luoshu_method *method, const char *typed)
{
    for (const char *const *alias = method->aliases; alias != NULL && *alias != NULL; alias++)
        if (is_spelling_of(typed, *alias))
            return true;
    return is_spelling_of(typed, method->name);
}

const luoshu_method *luoshu_method_find(const char *name)
{
    for (size_t i = 0; methods[i] != NULL; i++)
        if (answers_to(methods[i], name))
            return methods[i];
    return NULL;
}

bool luoshu_method_fits(const luoshu_method *method, int order)
{
    return order >= 1 && order <= LUOSHU_MAX_ORDER && method->construction->fits(order);
}
