/* The formats that have a whole puzzle in one field of a line. */
#include "sudoku/read/reader.h"

#include "en/import.def"
#include "en/sudoku.def"

/* Shorter fields are ids, dates and ratings, unless they are plainly small puzzles. */
enum { SHORTEST_PUZZLE_FIELD = 65 };

bool field_is_mostly_cells(span field)
{
    size_t cells = 0;
    for (const char *at = field.at; at < field.end; at++)
        cells += is_digit(*at) || *at == '.';
    return cells >= SHORTEST_DAMAGED_FIELD && 10 * cells >= 9 * span_length(field);
}

bool field_is_rounded(span field)
{
    return !span_is_empty(span_take(&field, DIGITS ".")) && span_skip(&field, "E+") &&
           span_length(field) >= 2 && *field.at != '0' && span_is_made_of(field, DIGITS);
}

/*
 * A 4×4, 6×6 or 8×8 puzzle is told from an id by having only its own digits, and no clash if it is
 * a bare number. A 4×4 is told from a row of a 16×16 by a repeated digit, or else by `is_likely`.
 */
static bool is_small_puzzle(span field, const symbol_list *cells, int boxless, bool is_likely)
{
    int size = size_for_cells(cells->count, boxless), givens = 0, seen = 0;
    if (size == 0)
        return false;
    for (const symbol *cell = cells->items; cell < cells->items + cells->count; cell++) {
        if (!symbol_is_blank(*cell) && (cell->kind != SYMBOL_NUMBER || cell->value > size))
            return false;
        givens += !symbol_is_blank(*cell);
        seen |= symbol_is_blank(*cell) ? 0 : 1 << cell->value;
    }
    if (size != 4)
        return givens > 0 || *field.at == '.';
    luoshu_board board;
    luoshu_conflict conflict;
    return givens >= 4 && (is_likely || givens > __builtin_popcount(seen)) &&
           (!span_is_made_of(field, DIGITS) ||
            (symbols_interpret(cells, 0, 0, NULL, &board, NULL) == LUOSHU_OK &&
             luoshu_grid_conflicts(&board.givens, &conflict, 1) == 0));
}

typedef enum field_kind {
    FIELD_OTHER,
    FIELD_FULL,    /* a solution, unless it is all that the line has */
    FIELD_DAMAGED, /* it cannot be read, or has too few blanks to be more than a mangled solution */
    FIELD_MISCOUNTED,
    FIELD_PUZZLE
} field_kind;

static field_kind kind_of(const puzzle_reader *reader, span field, bool has_id, symbol_list *cells)
{
    if (span_length(field) < 16)
        return field_is_rounded(field) ? FIELD_DAMAGED : FIELD_OTHER;
    cells->count = 0;
    bool is_cells = symbols_of_chars(field, "", cells);
    bool is_long = cells->count >= SHORTEST_PUZZLE_FIELD && !span_is_made_of(field, "-+*_");
    bool is_sound = size_for_cells(cells->count, reader->reading->boxless_size) > 0 ||
                    cells->count == SUKAKU_LENGTH;
    if (!is_cells ||
        !(is_long || is_small_puzzle(field, cells, reader->reading->boxless_size, has_id)) ||
        (!is_sound && span_is_made_of(field, "-+*_.")))
        return field_is_mostly_cells(field) || field_is_rounded(field) ? FIELD_DAMAGED
                                                                       : FIELD_OTHER;
    int blanks = 0;
    for (int i = 0; i < cells->count && i < SUKAKU_LENGTH; i++)
        blanks += symbol_is_blank(cells->items[i]);
    if (is_sound)
        return blanks > 0 ? FIELD_PUZZLE : FIELD_FULL;
    return 3 * blanks >= cells->count ? FIELD_MISCOUNTED : FIELD_DAMAGED;
}

typedef struct puzzle_field {
    field_kind kind;
    span text;
    bool is_alone;
} puzzle_field;

/* Finds the field that is most like a puzzle, up to any comment. */
static puzzle_field find_puzzle(const puzzle_reader *reader, span line, const char *separators)
{
    symbol_list cells;
    puzzle_field best = {.kind = FIELD_OTHER};
    if (span_length(line) < 16)
        return best;
    int sixteens = 0;
    bool has_words = span_has_any(line, ",#") || span_starts_word(line);
    span whole = span_trim(line, separators);
    for (span field;
         !span_is_empty(field = span_next_word(&line, separators)) && *field.at != '#';) {
        if (!meter_spend(reader->lines.meter, 2 * (int64_t)span_length(field)))
            break;
        field.end = span_find(field, "#");
        field_kind kind = kind_of(reader, field, has_words || reader->in_list, &cells);
        sixteens += span_length(field) == 16 && kind != FIELD_FULL;
        if (kind > best.kind)
            best = (puzzle_field){kind, field, span_length(field) == span_length(whole)};
        if (kind == FIELD_PUZZLE && span_length(field) > 16)
            return best;
        if (kind == FIELD_DAMAGED && span_length(best.text) == 16)
            best = (puzzle_field){kind, field, false};
    }
    /* Those are the rows of a 16×16. */
    return sixteens > 1 && span_length(best.text) == 16 ? (puzzle_field){.kind = FIELD_OTHER}
                                                        : best;
}

/* Each removed candidate is three digits: the digit, its row and its column. */
static span remove_candidates(span list, luoshu_board *board)
{
    int size = board->givens.size;
    char digits[] = "123456789";
    digits[size <= 9 ? size : 0] = '\0';
    span word;
    for (span rest = list; !span_is_empty(word = span_next_word(&rest, " "));)
        if (span_length(word) != 3 || !span_is_made_of(word, digits))
            return word;
    while (!span_is_empty(word = span_next_word(&list, " ")))
        board->eliminated[(word.at[1] - '1') * size + word.at[2] - '1'] |= 1U << (word.at[0] - '1');
    return word;
}

luoshu_status reader_read_field(puzzle_reader *reader, span field, luoshu_board *board)
{
    symbol_list cells;
    cells.count = 0;
    if (!symbols_of_chars(field, "", &cells))
        return reader_refuse_line(reader);
    reader->found = reader->lines.number;
    reader->in_list = true;
    return reader_interpret(reader, &cells, NULL, board);
}

/* Line: a puzzle, perhaps beside an id, a rating, its solution or more puzzles. */

/* A field that is too short, with no id beside it, may be part of a wrapped line. */
static bool is_line(const puzzle_reader *reader, span line)
{
    if (!span_is_empty(line_find_rules(line)))
        return true;
    puzzle_field found = find_puzzle(reader, line, FIELD_SEPARATORS);
    if (found.kind == FIELD_MISCOUNTED || found.kind == FIELD_DAMAGED)
        return !found.is_alone && span_length(found.text) >= SHORTEST_PUZZLE_FIELD &&
               (found.kind == FIELD_MISCOUNTED || field_is_mostly_cells(found.text)) &&
               reader->lines.markup_line != reader->lines.number;
    return found.kind != FIELD_OTHER;
}

span line_find_puzzle(const puzzle_reader *reader, span text)
{
    puzzle_field best = find_puzzle(reader, text, FIELD_SEPARATORS);
    return best.kind == FIELD_PUZZLE ? best.text : (span){text.end, text.end};
}

static luoshu_status read_line(puzzle_reader *reader, luoshu_board *board)
{
    if (!reader->has_more && !span_is_empty(line_find_rules(reader->line)))
        return reader_read_with_rules(reader, board);
    if (!reader->has_more && span_has_any(reader->line, "{"))
        TRY(reader_refuse_rules(reader));
    puzzle_field found = find_puzzle(reader, reader->line, FIELD_SEPARATORS);
    bool is_first = !reader->has_more && !reader->lines.is_continued;
    reader->has_more = found.kind >= (is_first ? FIELD_FULL : FIELD_MISCOUNTED);
    if (!reader->has_more) {
        reader->lines.skips_rest = span_has_any(reader->line, "#");
        return LUOSHU_OK;
    }
    meter_spend(&reader->meter, 512 + 16 * (found.text.end - reader->line.at));
    luoshu_status status = reader_read_field(reader, found.text, board);
    span rest = reader->line = (span){found.text.end, reader->line.end};
    if (status == LUOSHU_OK && span_skip(&rest, ":"))
        remove_candidates(span_take(&rest, DIGITS " "), board);
    reader->has_more = find_puzzle(reader, rest, FIELD_SEPARATORS).kind >= FIELD_MISCOUNTED;
    reader->lines.skips_rest |= !reader->has_more && span_has_any(rest, "#");
    return status;
}

const puzzle_format FORMAT_LINE = {
    {"line", MSG_FORMAT_LINE, "1..4.41.2..3.32."}, is_line, read_line};

/* CSV: its header says which column is the puzzle, however little is left in that column. */

/* Whether c10 comes after c9, r2c1 after r1c9, and so on. */
static bool comes_after(span name, span last)
{
    size_t length = span_length(name);
    return length != span_length(last) ? length > span_length(last)
                                       : memcmp(name.at, last.at, length) > 0;
}

static bool read_header(span line, csv_header *header)
{
    *header = (csv_header){.separator = field_separator(line, "\t;,"), .first = -1};
    int names = 0, numbered = 0, in_order = 0;
    for (span rest = line, name, last = {line.at, line.at};
         header->separator != ' ' && rest.at != NULL; last = name) {
        name = field_bare(field_take(&rest, header->separator));
        int column = header->columns++;
        bool is_name = !span_is_empty(name) && !is_digit(*name.at);
        names += is_name;
        header->rules = span_is_any(name, "rules rule variant") ? column + 1 : header->rules;
        /* A cell a column: c0 to c80, r1c1 to r9c9, or 0 to 80. */
        numbered = !span_is_empty(name) && is_digit(name.end[-1]) ? numbered + 1 : 0;
        in_order = numbered > 1 && comes_after(name, last) ? in_order + 1 : 1;
        if (header->first >= 0)
            continue;
        if (is_name && span_is_any(name, "puzzles puzzle quizzes quiz question board 题目"))
            header->first = header->last = column;
        if (numbered == 81 && (is_name || in_order == 81)) {
            header->first = column - 80;
            header->last = column;
            header->is_shuffled = in_order < 81;
        }
    }
    /* A spreadsheet pads the title "Puzzle" to the width of the grid. */
    return header->first >= 0 &&
           (names > 1 || header->columns <= 3 || header->last > header->first);
}

/* The puzzle's columns, or NULL if the line is not a row under this header. */
static span puzzle_columns(const csv_header *header, span rest)
{
    span puzzle = {NULL, NULL};
    int column = 0;
    for (; header->separator != '\0' && rest.at != NULL; column++) {
        span field = field_take(&rest, header->separator);
        puzzle.at = column == header->first ? field.at : puzzle.at;
        puzzle.end = column == header->last ? field.end : puzzle.end;
        column -= column == header->columns && rest.at == NULL && span_is_empty(field);
    }
    return column == header->columns ? puzzle : (span){NULL, NULL};
}

static bool is_csv(const puzzle_reader *reader, span line)
{
    csv_header header;
    if (reader->in_quotes)
        return reader->header.separator != '\0' && is_line(reader, line);
    return puzzle_columns(&reader->header, line).at != NULL ||
           (read_header(line, &header) && !is_line(reader, line));
}

/* The column "rules" of a row that has no list of them must say that there are none. */
static luoshu_status check_no_rules(puzzle_reader *reader)
{
    span rest = reader->line, field = {rest.end, rest.end};
    if (reader->header.rules > 0 && reader->in_quotes)
        return FAIL_LINE(reader->error, reader_claim(reader, rest.end), MSG_RULES_COLUMN_BROKEN);
    for (int column = 0; column < reader->header.rules && rest.at != NULL; column++)
        field = field_bare(field_take(&rest, reader->header.separator));
    if (span_is_empty(field) || field_is_null(field) ||
        span_is_any(field, "[] rules rule variant classic standard normal"))
        return LUOSHU_OK;
    return FAIL_LINE(reader->error, reader_claim(reader, reader->line.end), MSG_RULES_COLUMN,
                     arg_span(field));
}

static luoshu_status read_csv(puzzle_reader *reader, luoshu_board *board)
{
    span line = reader->line, puzzle = puzzle_columns(&reader->header, line);
    bool has_rules = !span_is_empty(line_find_rules(line));
    if (!has_rules && !reader->has_more)
        TRY(check_no_rules(reader));
    if (reader->has_more || reader->in_quotes || has_rules ||
        find_puzzle(reader, line, FIELD_SEPARATORS).kind == FIELD_PUZZLE)
        return read_line(reader, board);
    csv_header header;
    symbol_list cells;
    grid_row row;
    reader->in_list = true;
    if (read_header(line, &header)) {
        reader->header = header;
        return header.is_shuffled
                   ? FAIL_LINE(reader->error, reader->lines.number, MSG_SUDOKU_COLUMN_ORDER)
                   : LUOSHU_OK;
    }
    if (span_is_made_of(line, ",;\" \t"))
        return LUOSHU_OK;
    if (!row_parse(puzzle, 0, &row, &cells) || row.flaw[0] != '\0' || cells.count < 16)
        return reader_refuse_line(reader);
    reader->found = reader->lines.number;
    return reader_interpret(reader, &cells, NULL, board);
}

const puzzle_format FORMAT_CSV = {
    {"csv", MSG_FORMAT_CSV, "id,puzzle,solution\n7,1..4.41.2..3.32.,1234341221434321"},
    is_csv,
    read_csv};

/* Link: the puzzle is a parameter, or a segment of the path. */

static span puzzle_in_link(const puzzle_reader *reader, span line)
{
    if (!span_has_any(line, "/"))
        return (span){NULL, NULL};
    span rest = {span_find(line, "://"), line.end};
    rest = span_is_empty(rest) && span_starts_with(line, "www.") ? line : rest;
    symbol_list cells;
    span link = span_next_word(&rest, " \t\"'<>(),"), part;
    while (!span_is_empty(part = span_next_word(&link, "/?&=#:;")) &&
           (span_length(part) < 36 || kind_of(reader, part, false, &cells) != FIELD_PUZZLE) &&
           !(span_length(part) >= SHORTEST_PUZZLE_FIELD && field_is_mostly_cells(part)))
        continue;
    return part;
}

static bool is_link(const puzzle_reader *reader, span line)
{
    return !span_is_empty(puzzle_in_link(reader, line));
}

static luoshu_status read_link(puzzle_reader *reader, luoshu_board *board)
{
    TRY(reader_refuse_rules(reader));
    return reader_read_field(reader, puzzle_in_link(reader, reader->line), board);
}

const puzzle_format FORMAT_LINK = {
    {"link", MSG_FORMAT_LINK, "https://example.com/play?s=" EXAMPLE_PUZZLE "&d=2"},
    is_link,
    read_link};

/* HoDoKu's library has :technique:digits:cells:removed candidates:eliminations:placements: */

static bool is_hodoku(const puzzle_reader *reader, span line)
{
    (void)reader;
    line = span_trim(line, " \t");
    return span_length(line) > 81 && span_skip(&line, ":") &&
           span_length(span_take(&line, DIGITS)) == 4;
}

static luoshu_status read_hodoku(puzzle_reader *reader, luoshu_board *board)
{
    span fields[5], rest = reader->line;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        fields[i] = rest.at != NULL ? field_take(&rest, ':') : span_of("");
    TRY(reader_read_field(reader, fields[3], board));
    span bad = remove_candidates(fields[4], board);
    if (span_is_empty(bad))
        return LUOSHU_OK;
    return FAIL_LINE(reader->error, reader->found, MSG_SUDOKU_RECORD, arg_text("HoDoKu"),
                     arg_span(bad));
}

const puzzle_format FORMAT_HODOKU = {
    {"hodoku", MSG_FORMAT_HODOKU, ":0000:x:" EXAMPLE_PUZZLE ":512::"}, is_hodoku, read_hodoku};
