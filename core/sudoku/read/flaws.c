/*
 * Rows with a slip in them, such as #N/A in a cell or o for each blank. Taken for titles, they
 * would vanish or cut their grid in two. A title differs in having more than one thing wrong.
 */
#include <stdio.h>

#include "sudoku/read/reader.h"

/* The next cell's text, or NULL at the end. With no separator, each character is a cell. */
static span take_cell(span *rest, char separator)
{
    bool skips_spaces = separator == ' ' || separator == '\0';
    while (skips_spaces && rest->at < rest->end && is_one_of(*rest->at, " |"))
        rest->at++;
    if (rest->at == NULL || (skips_spaces && span_is_empty(*rest)))
        return (span){NULL, NULL};
    span cell = {rest->at, rest->at + (separator == '\0')};
    while (separator != '\0' && cell.end < rest->end && *cell.end != separator)
        cell.end++;
    bool is_last = cell.end == rest->end;
    *rest = is_last ? (span){NULL, NULL} : (span){cell.end + (separator != '\0'), rest->end};
    return span_trim(cell, " \"[]{}");
}

static bool parse_with(span line, char separator, symbol_list *cells, flaw *first)
{
    *first = (flaw){0};
    cells->count = 0;
    int flaws = 0;
    for (span text; (text = take_cell(&line, separator)).at != NULL;) {
        symbol cell;
        if (!symbol_of_field(text, &cell) ||
            (cell.kind == SYMBOL_LETTER && !symbol_is_blank(cell))) {
            char written[sizeof first->text];
            snprintf(written, sizeof written, "%.*s", (int)span_length(text), text.at);
            if (flaws++ == 0) {
                first->col = cells->count + 1;
                memcpy(first->text, written, sizeof written);
            } else if (strcmp(written, first->text) != 0) {
                return false;
            }
            cell = (symbol){SYMBOL_BLANK, false, '.'};
        }
        symbols_add(cells, cell);
    }
    /* "~~~~~~~~~" is a rule, and "Sudoku 4 x 4" a title. */
    return flaws > 0 && (flaws < cells->count || is_letter(first->text[0])) &&
           luoshu_box_rows(cells->count) > 0 && (separator != ' ' || cells->count >= 8);
}

bool row_parse_flawed(span line, symbol_list *cells, flaw *first)
{
    static const char separators[] = {'\t', ';', ',', ' ', '\0'};
    for (size_t i = 0; i < COUNT_OF(separators); i++)
        if (parse_with(line, separators[i], cells, first))
            return true;
    return false;
}
