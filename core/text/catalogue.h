/* The catalogues as tables, one a language. */
#ifndef TEXT_CATALOGUE_H
#define TEXT_CATALOGUE_H

#include "luoshu/text.h"

typedef struct catalogue_entry {
    const char *name;   /* "MSG_TIME_LIMIT" */
    const char *phrase; /* the English text, whose address is the key */
    const char *text;   /* in this catalogue's language */
} catalogue_entry;

typedef struct catalogue {
    const catalogue_entry *entries;
    size_t count;
} catalogue;

catalogue catalogue_of(luoshu_language language);

#endif
