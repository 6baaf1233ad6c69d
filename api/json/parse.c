#include "json/parse.h"

#include <errno.h>
#include <stdlib.h>

#include "en/http.def"

/* A node and its string, with the allocator's overhead. */
enum { BYTES_PER_VALUE = 112, MAX_DEPTH = 64 };

/* A small tree is not counted, or each of a batch's lines would be, long after it is freed. */
enum { UNCOUNTED_BYTES = 32 * 1024 };

/* One pass over the text before cJSON sees it. */
typedef struct survey {
    const char *at, *end;
    luoshu_buffer quoted; /* the text with its numbers in quotes */
    int64_t values;
    int depth;
} survey;

static luoshu_status refuse_at(api_call *call, const char *text, const char *at, const char *end,
                               const char *phrase)
{
    int line = 1;
    for (const char *before = text; before < at; before++)
        line += *before == '\n';
    return FAIL_AT(&call->error, LUOSHU_UNREADABLE_INPUT, line, 0, 0, phrase, arg_int(line),
                   arg_quote(at, (size_t)(end - at)));
}

/* False if the string holds a NUL, at which cJSON would cut it. */
static bool copy_string(survey *text)
{
    const char *start = text->at++;
    for (; text->at < text->end && *text->at != '"'; text->at++) {
        if (*text->at == '\0' || (text->end - text->at >= 6 && memcmp(text->at, "\\u0000", 6) == 0))
            return false;
        text->at += *text->at == '\\' && text->at + 1 < text->end;
    }
    text->at += text->at < text->end;
    luoshu_buffer_add(&text->quoted, start, (size_t)(text->at - start));
    return true;
}

static void copy_number(survey *text)
{
    const char *start = text->at;
    while (text->at < text->end && *text->at != '\0' &&
           strchr("0123456789+-.eE", *text->at) != NULL)
        text->at++;
    luoshu_buffer_add_char(&text->quoted, '"');
    luoshu_buffer_add(&text->quoted, start, (size_t)(text->at - start));
    luoshu_buffer_add_char(&text->quoted, '"');
}

static luoshu_status take_survey(api_call *call, survey *text)
{
    for (const char *start = text->at; text->at < text->end;) {
        char c = *text->at;
        text->values += c == ',' || c == '[' || c == '{';
        text->depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        if (text->values > call->limits->max_json_values)
            return FAIL(&call->error, LUOSHU_LIMIT_EXCEEDED, MSG_JSON_TOO_MANY_VALUES,
                        arg_int(call->limits->max_json_values));
        if (text->depth > MAX_DEPTH || c == '\0' || (c == '"' && !copy_string(text)))
            return refuse_at(call, start, text->at, text->end,
                             text->depth > MAX_DEPTH ? MSG_JSON_TOO_DEEP : MSG_JSON_INVALID);
        if (c == '-' || (c >= '0' && c <= '9'))
            copy_number(text);
        else if (c != '"')
            luoshu_buffer_add_char(&text->quoted, *text->at++);
    }
    return text->quoted.failed ? LUOSHU_NO_MEMORY : LUOSHU_OK;
}

/* Finds the place in the text as it was sent that matches one in the copy with more quotes. */
static const char *original_place(const char *text, const char *end, const char *quoted,
                                  const char *place)
{
    for (; quoted < place && text < end; quoted++)
        text += *text == *quoted;
    return text;
}

static luoshu_status parse_surveyed(api_call *call, const char *original, survey *text,
                                    cJSON **tree)
{
    size_t bytes = (size_t)text->values * BYTES_PER_VALUE + 2 * text->quoted.length;
    if (bytes > UNCOUNTED_BYTES)
        TRY(call_reserve(call, bytes));
    const char *quoted = luoshu_buffer_text(&text->quoted), *stop = quoted;
    /* cJSON reports bad syntax and a failed allocation alike, but malloc sets errno. */
    errno = 0;
    *tree = cJSON_ParseWithLengthOpts(quoted, text->quoted.length + 1, &stop, true);
    if (*tree != NULL || errno == ENOMEM)
        return *tree != NULL ? LUOSHU_OK : LUOSHU_NO_MEMORY;
    const char *place = original_place(original, text->end, quoted, stop);
    return refuse_at(call, original, place, text->end,
                     text->depth > 0 && place == text->end ? MSG_JSON_CUT_SHORT : MSG_JSON_INVALID);
}

luoshu_status json_parse(api_call *call, const char *text, size_t length, cJSON **tree)
{
    *tree = NULL;
    survey pass = {.at = text, .end = text + length};
    luoshu_status status = take_survey(call, &pass);
    if (status == LUOSHU_OK)
        status = parse_surveyed(call, text, &pass, tree);
    luoshu_buffer_free(&pass.quoted);
    return status;
}

bool json_is_lines(const char *text)
{
    const char *first = text + strspn(text, " \t\r\n"), *end = first + strcspn(first, "\n");
    const char *second = end + strspn(end, " \t\r\n");
    while (end > first && strchr(" \t\r", end[-1]) != NULL)
        end--;
    return *first == '{' && end[-1] == '}' && *second == '{';
}

bool json_read_int(const cJSON *value, int least, int most, int *integer)
{
    if (!cJSON_IsString(value))
        return false;
    char *end;
    long number = strtol(value->valuestring, &end, 10);
    *integer = (int)number;
    return end > value->valuestring && *end == '\0' && number >= least && number <= most;
}
