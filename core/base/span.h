/* Pieces of text, for the readers. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>

/* A piece of text that belongs to something else. */
typedef struct span {
    const char *at, *end;
} span;

static inline size_t span_length(span text)
{
    return (size_t)(text.end - text.at);
}

static inline bool span_is_empty(span text)
{
    return text.at == text.end;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* Unlike strchr, this does not find the terminator. */
bool is_one_of(char c, const char *set);

span span_of(const char *text);

/* Without the characters of `set` at either end. */
span span_trim(span text, const char *set);

/* Takes the next run of characters that are not in `separators`. It is empty at the end. */
span span_next_word(span *rest, const char *separators);

/* These three ignore case. */
bool span_is(span text, const char *word);
bool span_starts_with(span text, const char *prefix);
bool span_contains(span text, const char *part);

#endif
