/*
 * What a batch does with lines that hold no puzzle. Alone, a puzzle may have any words around it.
 * In a list of one puzzle a line, such a line is a puzzle gone wrong, and must not vanish.
 */
#include "sudoku/read/reader.h"

#include "en/batch.def"

/* "Grid 07", "Puzzle #3", "第 5 题" */
static bool is_numbered_heading(span text)
{
    static const char *const words[] = {"grid",    "puzzle", "sudoku", "game", "board", "level",
                                        "problem", "no",     "题",     "题目", "数独"};
    if (span_starts_with(text, "第"))
        return true;
    span word = span_trim(text, "0123456789#.:-=* \t");
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (span_is(word, words[i]))
            return true;
    return false;
}

/* "Difficulty: Easy", "[Hard]", and the sentences that qqwing prints after a puzzle. */
static bool is_note(span text)
{
    return text.end[-1] == ':' || span_contains(text, ": ") ||
           (*text.at == '[' && text.end[-1] == ']' && is_letter(text.at[1])) ||
           span_contains(text, "solution to the puzzle") ||
           span_contains(text, "solutions to the puzzle") || span_contains(text, " solved in ") ||
           span_contains(text, " generated in ");
}

bool list_rejects_title(const puzzle_reader *reader, span text)
{
    text = span_trim(text, " \t");
    for (span rest = text, field; !span_is_empty(field = span_next_word(&rest, FIELD_SEPARATORS));)
        if (field_is_mostly_cells(field))
            return true;
    return reader->in_list && !is_numbered_heading(text) && !is_note(text);
}

luoshu_status list_refuse_line(span text, int line, luoshu_error *error)
{
    span rounded = field_find_rounded(text);
    if (!span_is_empty(rounded))
        return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, line, 0, 0, MSG_BATCH_ROUNDED, arg_int(line),
                       arg_quote(rounded.at, span_length(rounded)));
    text = span_trim(text, " \t");
    return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, line, 0, 0, MSG_BATCH_NOT_A_PUZZLE,
                   arg_int(line), arg_quote(text.at, span_length(text)));
}

bool list_ignores_row(const puzzle_reader *reader, span text)
{
    return reader->in_list && reader->grid.count == 0 && span_is_empty(span_trim(text, ",;\" \t"));
}

/* Sixteen cells with no digit past 4, and givens enough to be a puzzle. */
static bool is_like_a_4x4(const block_row *row)
{
    int givens = 0, blanks = 0;
    for (const symbol *cell = row->cells; cell < row->cells + row->count; cell++) {
        bool is_given = !symbol_is_blank(*cell);
        if (is_given && cell->value > 4)
            return false;
        givens += is_given;
        blanks += !is_given && cell->kind != SYMBOL_NUMBER;
    }
    /* Beside another blank, 0 is a given too. */
    return row->count == 16 && (blanks > 0 ? 16 - blanks : givens) >= 4;
}

bool list_has_loose_rows(const puzzle_reader *reader)
{
    const block *grid = &reader->grid;
    int small_puzzles = 0;
    for (int i = 0; i < grid->count; i++)
        small_puzzles += is_like_a_4x4(&grid->rows[i]);
    return 2 * small_puzzles > grid->count || (reader->in_list && !block_has_rows_enough(grid));
}
