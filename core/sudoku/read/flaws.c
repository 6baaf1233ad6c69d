/*
 * Rows with a slip in them, such as #N/A in a cell or o for each blank. Taken for titles, they
 * would vanish or cut their grid in two.
 */
#include "sudoku/read/reader.h"

static bool continues_a_character(char c)
{
    return (c & 0xc0) == 0x80;
}

/* The next cell's text, or NULL at the end. With no separator, each character is a cell. */
static span take_cell(span *rest, char separator)
{
    bool skips_spaces = separator == ' ' || separator == '\0';
    while (skips_spaces && !span_is_empty(*rest) && is_one_of(*rest->at, " |"))
        rest->at++;
    if (rest->at == NULL || (skips_spaces && span_is_empty(*rest)))
        return (span){NULL, NULL};
    span cell = {rest->at, rest->at + (separator == '\0')};
    while (cell.end < rest->end &&
           (separator == '\0' ? continues_a_character(*cell.end) : *cell.end != separator))
        cell.end++;
    bool is_last = cell.end == rest->end;
    *rest = is_last ? (span){NULL, NULL} : (span){cell.end + (separator != '\0'), rest->end};
    return span_trim(cell, " \"[]{}");
}

static flaw flaw_of(span text, int col)
{
    flaw found = {.col = col};
    size_t length = span_length(text);
    if (length >= sizeof found.text)
        for (length = sizeof found.text - 1; length > 0 && continues_a_character(text.at[length]);)
            length--;
    memcpy(found.text, text.at, length);
    return found;
}

static bool parse_with(span line, char separator, symbol_list *cells, flaw *first)
{
    int flaws = 0, alike = 0;
    bool ends_empty = false;
    cells->count = 0;
    for (span text;
         cells->count <= ROW_CAPACITY && (text = take_cell(&line, separator)).at != NULL;) {
        symbol cell;
        if (!symbol_of_field(text, &cell) ||
            (cell.kind == SYMBOL_LETTER && !symbol_is_blank(cell))) {
            flaw own = flaw_of(text, cells->count + 1);
            *first = flaws++ == 0 ? own : *first;
            alike += span_is(span_of(own.text), first->text);
            cell = (symbol){SYMBOL_BLANK, false, '.'};
        }
        symbols_add(cells, cell);
        ends_empty = span_is_empty(text);
    }
    cells->ends_open = ends_empty && luoshu_box_rows(cells->count) == 0;
    cells->count -= cells->ends_open;
    /* "No. 123456", "Sudoku 4 x 4" and "~~~~~~~~~" are not rows. */
    bool is_rule = flaws == cells->count && is_one_of(first->text[0], "~^@$&<>\\`");
    bool is_one_slip = alike == flaws && !is_rule;
    bool is_few_slips = separator != '\0' && 3 * flaws <= cells->count;
    return flaws > 0 && (is_one_slip || is_few_slips) && luoshu_box_rows(cells->count) > 0 &&
           (separator != ' ' || cells->count >= 8);
}

/* "Sunday,,,,,,,,": a spreadsheet pads a title to the width of the grid. */
static bool is_padded_title(span line)
{
    span text = span_trim(line, ",;\t"), rest = text;
    span field =
        span_starts_with(text, "\"") ? span_next_word(&rest, "\"") : span_next_word(&rest, ",;\t");
    return span_length(line) >= span_length(text) + 3 && span_length(rest) <= 1 &&
           span_length(field) > 3 && (is_letter(*field.at) || (*field.at & 0x80) != 0);
}

bool row_parse_flawed(span line, symbol_list *cells, flaw *first)
{
    static const char separators[] = {'\t', ';', ',', ' ', '\0'};
    if (is_padded_title(line))
        return false;
    for (size_t i = 0; i < COUNT_OF(separators); i++)
        if (parse_with(line, separators[i], cells, first))
            return true;
    return false;
}
