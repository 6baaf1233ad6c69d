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
    static const option *const common[] = {&OPTION_FORMAT, &OPTION_LANG};
    size_t own = 0;
    for (; of->options != NULL && of->options[own] != NULL; own++)
        if (own == index)
            return of->options[own];
    return index - own < 2 && of->formats != 0 ? common[index - own] : NULL;
}

void route_list_options(const route *of, const option **list)
{
    size_t count = 0;
    for (; of->options != NULL && of->options[count] != NULL; count++)
        list[count] = of->options[count];
    for (; route_option(of, count) != NULL; count++)
        list[count] = route_option(of, count);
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
