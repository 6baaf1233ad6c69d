/* Pieces of text, for the readers. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>

#define DIGITS "0123456789"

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

/* At most the first `length` bytes. */
static inline span span_head(span text, size_t length)
{
    return span_length(text) > length ? (span){text.at, text.at + length} : text;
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

/* Takes the characters of `set` that the text starts with. */
span span_take(span *rest, const char *set);

/* Takes the digits that the text starts with. -1 if there are none, and at most a million. */
int span_take_number(span *rest);

bool span_has_any(span text, const char *set);
bool span_is_made_of(span text, const char *set);

/* Whether it starts with two letters, or with a character that is not ASCII. */
bool span_starts_word(span text);

/* The rest ignore case. `words` has a space between each two. */
bool span_is(span text, const char *word);
bool span_is_any(span text, const char *words);
bool span_starts_with(span text, const char *prefix);
bool span_contains(span text, const char *part);

/* Where the part first starts, or else the end. */
const char *span_find(span text, const char *part);

/* Takes the prefix, if the text starts with it. */
bool span_skip(span *rest, const char *prefix);

/* Takes the first of the words that the text starts with, unless it is part of a longer one. */
bool span_skip_any(span *rest, const char *words);

/* Whether one of the words stands in the text by itself. */
bool span_mentions(span text, const char *words);

#endif
