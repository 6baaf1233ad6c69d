#include "base/lines.h"

#include "say.h"

line_reader lines_open(const luoshu_input *input, const luoshu_budget *budget)
{
    return (line_reader){.source = {.input = *input}, .budget = budget, .is_plain = true};
}

void lines_close(line_reader *reader)
{
    decoder_free(&reader->source);
    luoshu_buffer_free(&reader->text);
}

static bool is_ascii(const char *text, size_t length)
{
    uint64_t bits = 0, word;
    size_t at = 0;
    for (; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, text + at, sizeof word);
        bits |= word;
    }
    for (; at < length; at++)
        bits |= (unsigned char)text[at];
    return (bits & 0x8080808080808080) == 0;
}

/* Turns CR and CRLF into LF in the text from `from` on. */
static void unify_line_ends(line_reader *reader, size_t from)
{
    char *at = reader->text.data + from, *end = reader->text.data + reader->text.length;
    char *kept = at;
    while (at < end) {
        if (reader->after_cr && *at == '\n')
            at++;
        char *cr = memchr(at, '\r', (size_t)(end - at));
        size_t length = (size_t)((cr != NULL ? cr : end) - at);
        if (kept != at)
            memmove(kept, at, length);
        kept += length;
        at += length;
        reader->after_cr = cr != NULL;
        if (cr != NULL) {
            *kept++ = '\n';
            at++;
        }
    }
    reader->text.length = (size_t)(kept - reader->text.data);
}

/* Drops the lines already given, and adds a piece of the input. */
static luoshu_status refill(line_reader *reader, luoshu_error *error)
{
    luoshu_buffer *text = &reader->text;
    TRY(luoshu_budget_check(reader->budget, error));
    if (reader->start > 0) {
        text->length -= reader->start;
        memmove(text->data, text->data + reader->start, text->length);
        reader->is_plain = is_ascii(text->data, text->length);
        reader->start = 0;
    }
    size_t old_length = reader->searched = text->length;
    TRY(decoder_next(&reader->source, text, error));
    if (luoshu_buffer_reserve(text, LINE_PADDING) == NULL)
        return out_of_memory(error);
    unify_line_ends(reader, old_length);
    memset(text->data + text->length, 0, LINE_PADDING);
    reader->is_plain &= is_ascii(text->data + old_length, text->length - old_length);
    return LUOSHU_OK;
}

static char *find_line_end(const line_reader *reader)
{
    size_t unsearched = reader->text.length - reader->searched;
    return unsearched > 0 ? memchr(reader->text.data + reader->searched, '\n', unsearched) : NULL;
}

luoshu_status lines_next(line_reader *reader, span *line, luoshu_error *error)
{
    *line = (span){NULL, NULL};
    char *end;
    while ((end = find_line_end(reader)) == NULL && !reader->source.ended)
        TRY(refill(reader, error));
    if (reader->start == reader->text.length)
        return LUOSHU_OK;

    char *start = reader->text.data + reader->start;
    size_t length = end != NULL ? (size_t)(end - start) : reader->text.length - reader->start;
    reader->searched = reader->start += length + (end != NULL);
    reader->number++;
    *line = (span){start, start + (reader->is_plain ? length : fold_to_ascii(start, length))};
    return LUOSHU_OK;
}
