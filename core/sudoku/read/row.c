/* Finds the cells in one line. */
#include "sudoku/read/reader.h"

static const char decoration[] = " \t,;:|!/\"'[](){}";

/* Shorter fields are ids, dates and ratings, unless they are alone on their line. */
enum { SHORTEST_PUZZLE_FIELD = 65 };

static bool is_blank(symbol cell)
{
    return cell.kind == SYMBOL_BLANK || (cell.kind == SYMBOL_NUMBER && cell.value == 0) ||
           (cell.kind == SYMBOL_LETTER && cell.value == 'X' - 'A' + 1);
}

static bool has_blanks(const symbol_list *cells)
{
    for (int i = 0; i < cells->count && i < SUKAKU_LENGTH; i++)
        if (is_blank(cells->items[i]))
            return true;
    return false;
}

bool field_is_mostly_cells(span field)
{
    size_t cells = 0;
    for (const char *at = field.at; at < field.end; at++)
        cells += is_digit(*at) || *at == '.';
    return cells >= SHORTEST_DAMAGED_FIELD && 10 * cells >= 9 * span_length(field);
}

/* A 6×6 or 8×8 puzzle is told from an id by having only its own digits. */
static bool is_small_puzzle(span field)
{
    size_t length = span_length(field);
    return (length == 36 || length == 64) &&
           span_is_empty(span_trim(field, length == 36 ? ".0123456" : ".012345678"));
}

/* A long rule or a long name is not a puzzle with the wrong number of cells. */
static bool looks_like_a_puzzle(span field, symbol_list *cells)
{
    cells->count = 0;
    if (is_small_puzzle(field))
        return symbols_of_chars(field, "", cells);
    if (span_length(field) < SHORTEST_PUZZLE_FIELD || !symbols_of_chars(field, "", cells))
        return false;
    if (span_is_empty(span_trim(field, "-+*_.")))
        return span_is_empty(span_trim(field, ".")) && size_for_cells(cells->count) > 0;
    return cells->count >= SHORTEST_PUZZLE_FIELD;
}

static bool take_field(span *rest, bool must_have_blanks, symbol_list *cells)
{
    /* A solution may come before its puzzle, so a full grid counts only if it is alone. */
    span full = {NULL, NULL};
    for (span field; !span_is_empty(field = span_next_word(rest, FIELD_SEPARATORS));) {
        if (*field.at == '#')
            break;
        span before_comment = span_next_word(&field, "#");
        if (!looks_like_a_puzzle(before_comment, cells)) {
            must_have_blanks |= field_is_mostly_cells(before_comment); /* its puzzle is damaged */
            continue;
        }
        if (has_blanks(cells))
            return true;
        full = full.at == NULL ? before_comment : full;
    }
    return !must_have_blanks && full.at != NULL && looks_like_a_puzzle(full, cells);
}

bool field_take_puzzle(span *rest, symbol_list *cells)
{
    return take_field(rest, false, cells);
}

bool field_take_another(span *rest, symbol_list *cells)
{
    while (take_field(rest, true, cells))
        if (size_for_cells(cells->count) > 0)
            return true;
    return false;
}

static bool is_row_or_grid(int count)
{
    return luoshu_box_rows(count) > 0 || size_for_cells(count) > 0;
}

static bool is_empty_field(const symbol_list *cells, int index)
{
    return index < SUKAKU_LENGTH && cells->items[index].kind == SYMBOL_BLANK &&
           cells->items[index].value == 0;
}

/* One cell between each two separators, where an empty field is a blank. */
static bool parse_fields(span line, char separator, symbol_list *cells)
{
    cells->count = 0;
    if (memchr(line.at, separator, span_length(line)) == NULL)
        return false;
    for (const char *at = line.at; at <= line.end;) {
        const char *end = memchr(at, separator, (size_t)(line.end - at));
        span field = {at, end != NULL ? end : line.end};
        symbol cell;
        if (!symbol_of_field(span_trim(field, " [](){}"), &cell))
            return false;
        symbols_add(cells, cell);
        at = field.end + 1;
    }
    if (!is_row_or_grid(cells->count) && is_empty_field(cells, cells->count - 1))
        cells->count--;
    return true;
}

/* A table with a bar between every two cells, and perhaps at both ends. */
static bool parse_table_row(span line, symbol_list *cells)
{
    if (span_length(line) > 1 && *line.at == '|' && line.end[-1] == '|')
        line = (span){line.at + 1, line.end - 1};
    return parse_fields(line, '|', cells) && cells->count >= 4 && !span_contains(line, "||");
}

/* "1248", with any highlight that a solver has put on it. In .sdx, "u5" is the player's 5. */
static bool parse_marks(span word, symbol *cell)
{
    *cell = (symbol){SYMBOL_MARKS, *word.at == 'u', 0};
    for (const char *at = word.at; at < word.end; at++) {
        uint16_t mark = *at >= '1' && *at <= '9' ? (uint16_t)(1U << (*at - '1')) : 0;
        if ((cell->value & mark) || (mark == 0 && !is_letter(*at) && !is_one_of(*at, "#*@^-+()")))
            return false;
        cell->value |= mark;
    }
    return cell->value != 0 && span_length(word) <= (size_t)__builtin_popcount(cell->value) + 2;
}

/* Words that are a cell each: numbers in a large grid, and pencil marks in a 9×9 one. */
static bool parse_words(span line, symbol_list *cells)
{
    int words = 0, full_length = 0;
    for (span rest = line, word; !span_is_empty(word = span_next_word(&rest, " \t|[]")); words++)
        full_length += span_length(word) == 9;
    /* Nine words of nine digits are the rows of a solved grid, unless all read 123456789. */
    bool are_marks = (words == 9 || words == 81) &&
                     (full_length < 9 || span_contains(line, "123456789 123456789"));
    cells->count = 0;
    for (span word; !span_is_empty(word = span_next_word(&line, " \t|[]"));) {
        symbol cell;
        bool is_marks = are_marks && span_length(word) > 1 && parse_marks(word, &cell);
        if (!is_marks && !symbol_of_field(word, &cell))
            return false;
        symbols_add(cells, cell);
    }
    /* In "12 34" or "10 .. 03", the words are boxes and not numbers. */
    return words >= 4;
}

static bool has_both_cases(span line)
{
    bool has_upper = false, has_lower = false;
    for (const char *at = line.at; at < line.end; at++) {
        has_upper |= *at >= 'A' && *at <= 'Z' && *at != 'X';
        has_lower |= *at >= 'a' && *at <= 'z' && *at != 'x';
    }
    return has_upper && has_lower;
}

/* Whether the letters in a row are cells, or one slip of the hand, rather than a title. */
static bool letters_fit(span line, const symbol_list *cells)
{
    int size = cells->count > ROW_CAPACITY ? size_for_cells(cells->count) : cells->count;
    int letters = 0, misfits = 0;
    for (int i = 0; i < cells->count && i < SUKAKU_LENGTH; i++) {
        symbol cell = cells->items[i];
        bool counts = cell.kind == SYMBOL_LETTER && !is_blank(cell);
        letters += counts;
        misfits += counts && cell.value > size;
    }
    return letters == 0 || (letters == 1 && cells->count >= 9) ||
           (misfits == 0 && luoshu_box_rows(size) > 0 && !has_both_cases(line));
}

bool row_parse(span line, symbol_list *cells)
{
    line = span_trim(line, " ");
    if (span_is_empty(line))
        return false;
    bool parsed = parse_fields(line, '\t', cells) || parse_fields(line, ';', cells) ||
                  parse_fields(line, ',', cells) || parse_table_row(line, cells) ||
                  parse_words(line, cells);
    if (!parsed) {
        cells->count = 0;
        parsed = symbols_of_chars(line, decoration, cells);
    }
    return parsed && cells->count > 0 && letters_fit(line, cells);
}
