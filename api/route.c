#include "route.h"

#include <string.h>

#define ROUTE(name) extern const route name;
#include "routes.def"
#undef ROUTE

static const route *const routes[] = {
#define ROUTE(name) &(name),
#include "routes.def"
#undef ROUTE
};

const route *route_at(size_t index)
{
    return index < sizeof routes / sizeof(const route *) ? routes[index] : NULL;
}

const option *route_option(const route *of, size_t index)
{
    const option *list[ROUTE_MAX_OPTIONS + 3] = {NULL};
    route_list_options(of, list);
    return index < ROUTE_MAX_OPTIONS + 2 ? list[index] : NULL;
}

void route_list_options(const route *of, const option **list)
{
    for (const option *const *own = of->options; own != NULL && *own != NULL; own++)
        *list++ = *own;
    if (of->formats != 0) {
        list[0] = &OPTION_FORMAT;
        list[1] = &OPTION_LANG;
    }
}

bool route_has_in_path(const route *of, const option *parameter)
{
    size_t length = strlen(parameter->name);
    for (const char *brace = of->path; (brace = strchr(brace, '{')) != NULL; brace++)
        if (strncmp(brace + 1, parameter->name, length) == 0 && brace[length + 1] == '}')
            return true;
    return false;
}

bool words_include(const char *words, const char *word)
{
    for (size_t length; words != NULL && *words != '\0'; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (length == strlen(word) && memcmp(words, word, length) == 0)
            return true;
    }
    return false;
}
