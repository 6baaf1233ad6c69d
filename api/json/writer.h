/*
 * Writes JSON straight into the reply. cJSON's printer takes longer over 81 integers than the rest
 * of a request does, and rounds those from 10^15 up.
 *
 * Every value takes its key, or NULL inside an array. Commas look after themselves.
 */
#ifndef API_JSON_WRITER_H
#define API_JSON_WRITER_H

#include "luoshu/text.h"

typedef struct json_writer {
    luoshu_buffer *out;
    luoshu_language language;
    bool needs_comma;
} json_writer;

void json_object(json_writer *json, const char *key);
void json_end_object(json_writer *json);
void json_array(json_writer *json, const char *key);
void json_end_array(json_writer *json);

void json_null(json_writer *json, const char *key);
void json_bool(json_writer *json, const char *key, bool value);
void json_int(json_writer *json, const char *key, int64_t value);

/* With the fewest digits that read back the same. Infinities and NaN are null. */
void json_double(json_writer *json, const char *key, double value);

/* An array of integers, quickly. */
void json_ints(json_writer *json, const char *key, const int64_t *values, size_t count);

/* Text that is a JSON value already, or null for NULL. */
void json_raw(json_writer *json, const char *key, const char *value);

/* Null for NULL. Bytes that are not UTF-8 become U+FFFD. */
void json_string(json_writer *json, const char *key, const char *text);

/* Sentences, in the reply's language. */
void json_phrase(json_writer *json, const char *key, const char *phrase);
void json_message(json_writer *json, const char *key, const luoshu_message *message);

/*
 * A string that something else writes. Between the two calls, write plain text to json->out;
 * the second escapes it where it lies.
 */
typedef struct json_mark {
    size_t start;
} json_mark;

json_mark json_begin_string(json_writer *json, const char *key);
void json_end_string(json_writer *json, json_mark mark);

/* Instead of json_end_string, for text that can hold nothing to escape. */
void json_end_plain_string(json_writer *json);

#endif
