#include "sudoku/read/reader.h"

#include "luoshu/puzzles.h"

#include "en/sudoku.def"

/* What a line, or the rest of one, turns out to be. */
typedef enum line_kind {
    LINE_NOTHING, /* a border, or the end of a line that held a puzzle */
    LINE_BLANK,
    LINE_TITLE, /* or a comment */
    LINE_ROW,
    LINE_PUZZLE,
    LINE_HODOKU,
    LINE_OPENSUDOKU
} line_kind;

typedef struct finding {
    line_kind kind;
    span record, rest;
    symbol_list cells;
} finding;

static bool is_rule(span text)
{
    return span_is_empty(span_trim(text, "-=+|:*.'~_ \t")) &&
           (span_contains(text, "+") || span_contains(text, "=") || span_contains(text, "-:") ||
            span_contains(text, ":-") || span_contains(text, "-."));
}

static line_kind classify_whole_line(span text, finding *found)
{
    span trimmed = span_trim(text, " \t\x1a");
    if (span_starts_with(trimmed, "#") || span_starts_with(trimmed, "//") ||
        span_starts_with(trimmed, "%"))
        return LINE_TITLE;
    if (is_hodoku_record(trimmed)) {
        found->record = trimmed;
        return LINE_HODOKU;
    }
    if (field_take_puzzle(&found->rest, false, &found->cells))
        return LINE_PUZZLE;
    if (!span_is_empty(trimmed) && is_rule(trimmed))
        return LINE_NOTHING;
    if (!row_parse(text, &found->cells))
        return span_is_empty(span_trim(trimmed, "[](){},|")) ? LINE_BLANK : LINE_TITLE;
    if (found->cells.count <= ROW_CAPACITY)
        return LINE_ROW;
    bool is_border = span_is_empty(span_trim(trimmed, "-*_| ")) && found->cells.count != 81;
    return is_border ? LINE_NOTHING : LINE_PUZZLE;
}

static void classify(puzzle_reader *reader, finding *found)
{
    found->rest = reader->rest;
    reader->is_xml |= span_starts_with(span_trim(reader->rest, " \t"), "<?xml") ||
                      span_starts_with(span_trim(reader->rest, " \t"), "<opensudoku");
    if (reader->is_xml)
        found->kind =
            opensudoku_take_game(&found->rest, &found->record) ? LINE_OPENSUDOKU : LINE_NOTHING;
    else if (reader->is_resuming)
        found->kind =
            field_take_puzzle(&found->rest, true, &found->cells) ? LINE_PUZZLE : LINE_NOTHING;
    else
        found->kind = classify_whole_line(reader->rest, found);
}

/* Whether the rows so far are a grid to be read now. If they are only strays, they are dropped. */
static bool ends_grid(puzzle_reader *reader, line_kind next)
{
    block *grid = &reader->grid;
    if (grid->count == 0 || next == LINE_NOTHING || (next == LINE_BLANK && !block_may_end(grid)) ||
        (next == LINE_ROW && !block_is_complete(grid)))
        return false;
    if (block_holds_a_grid(grid))
        return true;
    if (grid->count > 0) {
        reader->stray_line = grid->rows[0].line;
        reader->stray_cells = grid->rows[0].count;
    }
    grid->count = 0;
    return false;
}

static luoshu_status read_finding(const finding *found, int line, luoshu_board *board,
                                  luoshu_error *error)
{
    if (found->kind == LINE_HODOKU)
        return hodoku_read(found->record, line, board, error);
    if (found->kind == LINE_OPENSUDOKU)
        return opensudoku_read(found->record, line, board, error);
    return symbols_interpret(&found->cells, line, NULL, board, error);
}

luoshu_status reader_next(puzzle_reader *reader, luoshu_board *board, int *line,
                          luoshu_error *error)
{
    for (*line = 0;; reader->rest.at = NULL) {
        if (reader->rest.at == NULL) {
            reader->is_resuming = false;
            TRY(lines_next(&reader->lines, &reader->rest, error));
        }
        if (reader->rest.at == NULL)
            return ends_grid(reader, LINE_TITLE) ? block_take(&reader->grid, board, line, error)
                                                 : LUOSHU_OK;
        finding found;
        classify(reader, &found);
        if (ends_grid(reader, found.kind))
            return block_take(&reader->grid, board, line, error);
        if (found.kind == LINE_TITLE)
            reader->in_state = span_starts_with(reader->rest, "[State]");
        if (found.kind == LINE_ROW)
            block_add(&reader->grid, &found.cells, reader->lines.number);
        if (found.kind >= LINE_PUZZLE) {
            *line = reader->lines.number;
            reader->is_resuming = true;
            reader->rest = found.kind == LINE_HODOKU ? (span){NULL, NULL} : found.rest;
            return read_finding(&found, *line, board, error);
        }
    }
}

/* How many blanks of the puzzle the later grid leaves, or -1 if it is not the same puzzle. */
static int blanks_left(const luoshu_grid *puzzle, const luoshu_grid *later)
{
    int blanks = 0, filled = 0;
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
        if (puzzle->size != later->size ||
            (puzzle->cells[cell] != 0 && puzzle->cells[cell] != later->cells[cell]))
            return -1;
        blanks += later->cells[cell] == 0;
        filled += later->cells[cell] != puzzle->cells[cell];
    }
    return blanks + filled > 0 ? blanks : -1;
}

static luoshu_status read_only_puzzle(puzzle_reader *reader, luoshu_board *board,
                                      luoshu_error *error)
{
    int line;
    TRY(reader_next(reader, board, &line, error));
    if (line == 0 && reader->stray_cells > 0)
        return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, reader->stray_line, 0, 0,
                       MSG_SUDOKU_CELL_COUNT, arg_int(reader->stray_cells));
    if (line == 0)
        return FAIL(error, LUOSHU_UNREADABLE_INPUT, MSG_SUDOKU_NONE);

    /* What follows may be the player's state or the solution, but not another puzzle. */
    for (luoshu_board later;;) {
        luoshu_status status = reader_next(reader, &later, &line, error);
        if (line == 0)
            return status;
        int blanks = status == LUOSHU_OK ? blanks_left(&board->givens, &later.givens) : -1;
        if (blanks < 0 || (blanks > 0 && !reader->in_state))
            return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, line, 0, 0, MSG_SUDOKU_SEVERAL,
                           arg_int(line));
        for (int cell = 0; reader->in_state && cell < LUOSHU_MAX_CELLS; cell++)
            board->entries.cells[cell] =
                board->givens.cells[cell] == 0 ? later.givens.cells[cell] : 0;
    }
}

luoshu_status luoshu_board_read(const luoshu_input *input, const luoshu_budget *budget,
                                luoshu_board *board, luoshu_error *error)
{
    puzzle_reader reader = {.lines = lines_open(input, budget)};
    luoshu_status status = read_only_puzzle(&reader, board, error);
    lines_close(&reader.lines);
    return status;
}
