#include "base/lines.h"

/* No run of spaces needs to be longer than this. */
enum { WIDEST_GAP = 64 };

line_reader lines_open(const luoshu_input *input, size_t longest, work_meter *meter)
{
    return (line_reader){
        .source = {.input = *input}, .meter = meter, .longest = longest, .is_plain = true};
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
    meter_spend(reader->meter, (int64_t)(text->length - old_length) / 16);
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

/* Shortens the runs of spaces in the next piece, by moving its text right. Returns the gain. */
static size_t drop_padding(line_reader *reader)
{
    char *start = reader->text.data + reader->start, *kept = start + reader->longest;
    int spaces = 0;
    for (const char *at = kept; at-- > start;) {
        spaces = *at == ' ' ? spaces + 1 : 0;
        if (spaces <= WIDEST_GAP)
            *--kept = *at;
    }
    meter_spend(reader->meter, (int64_t)reader->longest);
    reader->searched = reader->start += (size_t)(kept - start);
    return (size_t)(kept - start);
}

/* Reads on until the line ends, or fills a piece with more than padding. Gives its length so far.
 */
static luoshu_status gather_line(line_reader *reader, size_t *length, luoshu_error *error)
{
    for (bool may_be_padded = true; reader->meter->status == LUOSHU_OK;) {
        const char *end = find_line_end(reader);
        *length =
            (end != NULL ? (size_t)(end - reader->text.data) : reader->text.length) - reader->start;
        if (*length > reader->longest && may_be_padded)
            may_be_padded = drop_padding(reader) > reader->longest / 4;
        else if (*length > reader->longest || end != NULL || reader->source.ended)
            return LUOSHU_OK;
        else
            TRY(refill(reader, error));
    }
    return describe_stop(reader->meter->status, error);
}

static bool is_markup(span line)
{
    return span_length(line) > 2 && (*line.at == '<' || (*line.at == '{' && line.at[1] == '|'));
}

static luoshu_status skip_rest(line_reader *reader, luoshu_error *error)
{
    reader->skips_rest = false;
    for (span piece = span_of(""); reader->is_cut && piece.at != NULL;)
        TRY(lines_next(reader, &piece, error));
    return LUOSHU_OK;
}

luoshu_status lines_next(line_reader *reader, span *line, luoshu_error *error)
{
    if (reader->skips_rest)
        TRY(skip_rest(reader, error));
    *line = (span){NULL, NULL};
    size_t length = 0;
    TRY(gather_line(reader, &length, error));
    if (reader->start == reader->text.length)
        return LUOSHU_OK;

    char *start = reader->text.data + reader->start;
    reader->is_continued = reader->is_cut;
    reader->is_cut = length > reader->longest;
    if (reader->is_cut) /* between two characters */
        for (length = reader->longest;
             length > reader->longest - 3 && (start[length] & 0xc0) == 0x80;)
            length--;
    bool has_line_end = !reader->is_cut && reader->start + length < reader->text.length;
    reader->searched = reader->start += length + has_line_end;
    reader->number += !reader->is_continued;
    meter_spend(reader->meter, 4 + (int64_t)length / 8);
    *line = (span){start, start + length};
    if (is_markup(*line)) {
        reader->markup_line = reader->markup_line > 0 ? reader->markup_line : reader->number;
    } else if (!reader->is_plain && !reader->is_verbatim) {
        line->end = start + fold_to_ascii(start, length);
        meter_spend(reader->meter, 4 * (int64_t)length);
    }
    return LUOSHU_OK;
}

bool lines_cut(line_reader *reader, span *piece, const char *separators)
{
    if (!lines_go_on(reader))
        return true;
    const char *last[2] = {NULL, NULL}; /* outside quotes, and inside */
    bool is_quoted = false;
    for (const char *at = piece->at; at < piece->end; at++) {
        is_quoted ^= *at == '"';
        last[is_quoted] = is_one_of(*at, separators) ? at + 1 : last[is_quoted];
    }
    const char *cut = last[last[0] == NULL];
    if (cut == NULL)
        return false;
    /* The rest is moved, since folding may have left a gap after the piece. */
    size_t length = (size_t)(piece->end - cut);
    reader->searched = reader->start -= length;
    memmove(reader->text.data + reader->start, cut, length);
    piece->end = cut;
    return true;
}
