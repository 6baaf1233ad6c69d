/* Prints the route and option tables as JSON. */
#include <stdio.h>

#include "route.h"
#include "json/writer.h"

static void write_default(json_writer *json, const option *each)
{
    const option_value *value = each->fallback;
    if (value == NULL)
        json_null(json, "default");
    else if (each->type == OPTION_INTEGER)
        json_int(json, "default", value->integer);
    else if (each->type == OPTION_BOOLEAN)
        json_bool(json, "default", value->integer);
    else if (each->type == OPTION_CHOICE)
        json_string(json, "default", option_choice(each, (size_t)value->integer));
    else
        json_string(json, "default", value->text);
}

static void write_option(json_writer *json, const route *of, const option *each)
{
    static const char *const types[] = {"integer", "number", "boolean", "string",
                                        "string",  "string", "string"};
    bool is_bounded = each->type <= OPTION_NUMBER && (each->least != 0 || each->most != 0);
    json_object(json, NULL);
    json_string(json, "name", each->name);
    json_string(json, "in", route_has_in_path(of, each) ? "path" : "query");
    json_string(json, "type", types[each->type]);
    write_default(json, each);
    if (is_bounded)
        json_int(json, "minimum", each->least);
    if (is_bounded && each->most != INT64_MAX)
        json_int(json, "maximum", each->most);
    json_array(json, "choices");
    for (size_t i = 0; each->type == OPTION_CHOICE && option_choice(each, i) != NULL; i++)
        if (each != &OPTION_FORMAT || of->formats >> i & 1)
            json_string(json, NULL, option_choice(each, i));
    json_end_array(json);
    json_end_object(json);
}

int main(void)
{
    luoshu_buffer out = {0};
    json_writer json = {.out = &out};
    json_array(&json, NULL);
    const route *each;
    for (size_t i = 0; (each = route_at(i)) != NULL; i++) {
        json_object(&json, NULL);
        json_string(&json, "path", each->path);
        json_bool(&json, "has_too_many_options", route_option(each, ROUTE_MAX_OPTIONS) != NULL);
        json_bool(&json, "get", each->methods & GET);
        json_bool(&json, "post", each->methods & POST);
        json_string(&json, "members", each->members);
        json_string(&json, "fields", each->fields);
        json_array(&json, "options");
        for (size_t k = 0; route_option(each, k) != NULL; k++)
            write_option(&json, each, route_option(each, k));
        json_end_array(&json);
        json_end_object(&json);
    }
    json_end_array(&json);
    puts(luoshu_buffer_text(&out));
    luoshu_buffer_free(&out);
    return 0;
}
