/*
 * Reads an input line by line, undoing what editors and keyboards do to text: encodings, line
 * ends, full-width forms, typographic dashes, quotes and spaces, and box-drawing characters. The
 * readers of squares and of sudoku both start here.
 */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "base/decoder.h"
#include "base/span.h"
#include "luoshu/budget.h"

/* This many readable bytes follow every line, so that a reader may load them in blocks. */
enum { LINE_PADDING = 64 };

typedef struct line_reader {
    decoder source;
    const luoshu_budget *budget;
    luoshu_buffer text;
    size_t start, searched; /* in `text`: where the next line begins, and how far it has no end */
    bool is_plain;          /* `text` is all ASCII, so there is nothing to fold */
    bool after_cr;          /* a line feed that comes next belongs to the last line */
    int number;             /* of the last line, from 1 */
} line_reader;

line_reader lines_open(const luoshu_input *input, const luoshu_budget *budget);

/* Gives the next line, valid until the next call. At the end, line->at is NULL. */
luoshu_status lines_next(line_reader *reader, span *line, luoshu_error *error);
void lines_close(line_reader *reader);

/* Folds look-alikes to ASCII in place, and returns the new length. */
size_t fold_to_ascii(char *text, size_t length);

#endif
