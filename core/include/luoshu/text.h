/* Sentences. The library hands them out as data, to be put into a language when written. */
#ifndef LUOSHU_TEXT_H
#define LUOSHU_TEXT_H

#include "luoshu/buffer.h"

typedef enum luoshu_language { LUOSHU_ENGLISH, LUOSHU_CHINESE } luoshu_language;

enum { LUOSHU_MESSAGE_ARGUMENTS = 8, LUOSHU_MESSAGE_STORAGE = 400 };

/*
 * A sentence together with its arguments. It points to nothing that can be freed, so it may be
 * copied and kept. Its fields are the library's own.
 */
typedef struct luoshu_message {
    const char *phrase;
    int count;
    struct {
        int kind;
        int64_t number; /* the value, or the offset of its text in `storage` */
        const char *phrase;
    } arguments[LUOSHU_MESSAGE_ARGUMENTS];
    char storage[LUOSHU_MESSAGE_STORAGE];
} luoshu_message;

/* Writes the sentence as valid UTF-8. */
LUOSHU_API void luoshu_message_write(const luoshu_message *message, luoshu_language language,
                                     luoshu_buffer *out);

/* Translates a fixed phrase of the library, such as a method's description. Never NULL. */
LUOSHU_API const char *luoshu_translate(const char *phrase, luoshu_language language);

/* The length of the valid UTF-8 character that `text` starts with, or 0 if there is none. */
LUOSHU_API size_t luoshu_utf8_length(const char *text, size_t available);

#endif
