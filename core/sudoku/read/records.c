/* The one-line records of two programs, which hold a game in progress as well as its puzzle. */
#include "sudoku/read/reader.h"

#include "en/sudoku.def"

/* The text up to the next separator, which may be empty. */
static span take_field(span *rest, char separator)
{
    const char *end = memchr(rest->at, separator, span_length(*rest));
    span field = {rest->at, end != NULL ? end : rest->end};
    rest->at = end != NULL ? end + 1 : rest->end;
    return field;
}

/* HoDoKu's library has :technique:digits:cells:removed candidates:eliminations:placements: */
bool is_hodoku_record(span line)
{
    return span_length(line) > 81 && line.at[0] == ':' && is_digit(line.at[1]) &&
           is_digit(line.at[4]);
}

luoshu_status hodoku_read(span record, int line, luoshu_board *board, luoshu_error *error)
{
    for (int skipped = 0; skipped < 3; skipped++)
        take_field(&record, ':');
    span grid = take_field(&record, ':'), removed = take_field(&record, ':');
    symbol_list cells = {0};
    if (!symbols_of_chars(grid, "", &cells))
        return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, line, 0, 0, MSG_SUDOKU_RECORD, arg_int(line),
                       arg_text("HoDoKu"), arg_quote(grid.at, span_length(grid)));
    TRY(symbols_interpret(&cells, line, NULL, board, error));

    /* Each removed candidate is three digits: the digit, its row and its column. */
    for (span word; !span_is_empty(word = span_next_word(&removed, " "));) {
        if (span_length(word) != 3 || !span_is_empty(span_trim(word, "123456789")) ||
            cells.count != 81)
            return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, line, 0, 0, MSG_SUDOKU_RECORD,
                           arg_int(line), arg_text("HoDoKu"),
                           arg_quote(word.at, span_length(word)));
        board->eliminated[(word.at[1] - '1') * 9 + word.at[2] - '1'] |= 1U << (word.at[0] - '1');
    }
    return LUOSHU_OK;
}

/* Whether the text starts with `word`, which is then taken from it, with the spaces after it. */
static bool take_word(span *rest, const char *word)
{
    if (!span_starts_with(*rest, word))
        return false;
    rest->at += strlen(word);
    while (!span_is_empty(*rest) && is_one_of(*rest->at, " \t"))
        rest->at++;
    return true;
}

/* A value that has lost its quotes is taken too, so that its game does not vanish. */
static bool take_data_attribute(span *rest, span *value)
{
    span after = *rest;
    if (!take_word(&after, "data") || !take_word(&after, "="))
        return false;
    if (!span_is_empty(after) && is_one_of(*after.at, "\"'")) {
        char quote = *after.at++;
        *value = take_field(&after, quote);
    } else {
        *value = span_next_word(&after, " \t/>");
    }
    *rest = after;
    return true;
}

bool opensudoku_take_game(span *rest, bool *in_comment, span *data)
{
    for (bool starts_word = true; !span_is_empty(*rest); rest->at++) {
        if (*rest->at == '<' || *rest->at == '-')
            *in_comment =
                *in_comment ? !span_starts_with(*rest, "-->") : span_starts_with(*rest, "<!--");
        if (starts_word && !*in_comment && take_data_attribute(rest, data))
            return true;
        starts_word = *rest->at == ' ' || *rest->at == '\t';
    }
    return false;
}

/* After "version: n" and a line break, each cell is value|notes|editable| */
static bool add_versioned_cells(span data, symbol_list *cells)
{
    take_field(&data, ';');
    while (!span_is_empty(data)) {
        symbol cell;
        if (!symbol_of_field(take_field(&data, '|'), &cell))
            return false;
        take_field(&data, '|');
        cell.is_entry = span_is(take_field(&data, '|'), "1");
        symbols_add(cells, cell);
    }
    return true;
}

luoshu_status opensudoku_read(span data, int line, luoshu_board *board, luoshu_error *error)
{
    symbol_list cells = {0};
    if (span_starts_with(data, "version:") ? add_versioned_cells(data, &cells)
                                           : symbols_of_chars(data, " ", &cells))
        return symbols_interpret(&cells, line, NULL, board, error);
    return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, line, 0, 0, MSG_SUDOKU_RECORD, arg_int(line),
                   arg_text("OpenSudoku"), arg_quote(data.at, span_length(data)));
}
