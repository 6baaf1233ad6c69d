/* CSV with a header. It says which column is the puzzle, however little is left in that column. */
#include "sudoku/read/reader.h"

/* The next field without its quotes. After the last, rest->at is NULL. */
static span take_column(span *rest, char separator)
{
    span field = {rest->at, rest->at};
    for (bool in_quotes = false; field.end < rest->end && (in_quotes || *field.end != separator);)
        in_quotes ^= *field.end++ == '"';
    rest->at = field.end < rest->end ? field.end + 1 : NULL;
    return span_trim(field, " \"'=");
}

static bool names_puzzles(span field)
{
    static const char *const names[] = {"puzzle",   "puzzles", "quiz", "quizzes",
                                        "question", "board",   "题目"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (span_is(field, names[i]))
            return true;
    return false;
}

bool table_read_header(span line, table *found)
{
    for (const char *separator = ",;\t"; *separator != '\0'; separator++) {
        table header = {.separator = *separator, .puzzle_column = -1};
        for (span rest = line; rest.at != NULL; header.columns++)
            if (names_puzzles(take_column(&rest, *separator)) && header.puzzle_column < 0)
                header.puzzle_column = header.columns;
        if (header.columns > 1 && header.puzzle_column >= 0) {
            *found = header;
            return true;
        }
    }
    return false;
}

bool table_find_puzzle(const table *of, span line, span *puzzle)
{
    int column = 0;
    for (; of->separator != '\0' && line.at != NULL; column++) {
        span field = take_column(&line, of->separator);
        if (column == of->puzzle_column)
            *puzzle = field;
    }
    return column > 0 && column == of->columns;
}
