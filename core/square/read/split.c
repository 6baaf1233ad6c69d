/* Cuts one line of text into cells. */
#include "square/number.h"
#include "square/read/table.h"

#include "en/input.def"

static bool is_number(span text)
{
    text = span_trim(text, " \"'");
    return number_parse(text, '.', NULL) != NUMBER_MALFORMED ||
           number_parse(text, ',', NULL) != NUMBER_MALFORMED;
}

/* The first `separator` outside double quotes, or the end. */
static const char *find_separator(span text, char separator)
{
    for (bool quoted = false; text.at < text.end && (quoted || *text.at != separator); text.at++)
        quoted ^= *text.at == '"';
    return text.at;
}

static bool has_separator(span text, char separator)
{
    return memchr(text.at, separator, span_length(text)) != NULL &&
           find_separator(text, separator) < text.end;
}

/* "1,5 2,5 3" has decimal commas, and "1,5,2" and "1, 5, 2" do not. */
static bool commas_are_inside_numbers(span line)
{
    int words = 0;
    for (span word; !span_is_empty(word = span_next_word(&line, " ")); words++)
        if (span_contains(word, ",") &&
            (!is_number(word) || *word.at == ',' || word.end[-1] == ','))
            return false;
    return words > 1;
}

/* The separator that is least likely to be anything else. */
static char separator_of(span line)
{
    for (const char *separator = "|&\t;"; *separator != '\0'; separator++)
        if (has_separator(line, *separator))
            return *separator;
    return has_separator(line, ',') && !commas_are_inside_numbers(line) ? ',' : ' ';
}

static luoshu_status add_words(table *grid, span rest, const char *separators, luoshu_error *error)
{
    for (span word; !span_is_empty(word = span_next_word(&rest, separators));)
        TRY(span_is(word, "/") ? table_end_row(grid, error) : table_add_cell(grid, word, error));
    return LUOSHU_OK;
}

/* Whether a field is itself a list, like the "8 1 6" in "8 1 6; 3 5 7; 4 9 2". */
static bool holds_several_cells(span field)
{
    if (is_number(field))
        return false;
    int cells = 0;
    for (span word; !span_is_empty(word = span_next_word(&field, " ,")); cells++)
        if (!is_number(word) && luoshu_utf8_length(word.at, span_length(word)) != span_length(word))
            return false;
    return cells > 1;
}

static luoshu_status add_fields(table *grid, span line, char separator, luoshu_error *error)
{
    for (;;) {
        span field = {line.at, find_separator(line, separator)};
        if (!holds_several_cells(span_trim(field, " \"\t"))) {
            TRY(table_add_cell(grid, span_trim(field, "\t"), error));
        } else {
            TRY(add_words(grid, span_trim(field, " \"\t"), " ,", error));
            if (separator == ';')
                TRY(table_end_row(grid, error));
        }
        if (field.end == line.end)
            return LUOSHU_OK;
        line.at = field.end + 1;
    }
}

static luoshu_status add_cells(table *grid, span line, luoshu_error *error)
{
    /* A spreadsheet that took a whole row for one cell saves it in quotes. */
    span unquoted = span_trim(line, "\"");
    if (*line.at == '"' && !span_contains(unquoted, "\"") && !is_number(unquoted))
        line = unquoted;

    char separator = separator_of(line);
    grid->has_semicolons |= separator == ';';
    if (separator == ' ')
        return add_words(grid, line, " ", error);
    if (separator == '|') {
        line = span_trim(line, "\t");
        line.at += *line.at == '|';
        line.end -= line.at < line.end && line.end[-1] == '|';
    }
    if (separator == '&')
        line = span_trim(line, " \\");
    return add_fields(grid, line, separator, error);
}

static bool is_rule(span line)
{
    return span_is_empty(span_trim(line, "-=+|:~ \t")) &&
           (span_contains(line, "--") || span_contains(line, "==") || span_contains(line, "-:") ||
            span_contains(line, ":-") || span_contains(line, "|-|") || span_contains(line, "+-"));
}

static span without_comment(span line)
{
    static const char *const openers[] = {" # ", " % ", " // "};
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        const char *found = memmem(line.at, span_length(line), openers[i], strlen(openers[i]));
        line.end = found != NULL ? found : line.end;
    }
    return line;
}

static bool is_ignored(span line)
{
    static const char *const prefixes[] = {"# ", "##", "%", "//", "```", "\\", "sep=", "$$"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (span_starts_with(line, prefixes[i]))
            return true;
    return span_is_empty(span_trim(line, " \x1a"));
}

/* R heads each block of columns with "[,1] [,2]", and Octave with "Columns 1 through 8". */
static bool starts_block(span line)
{
    span rest = line;
    span first = span_next_word(&rest, " :"), second = span_next_word(&rest, " :");
    span third = span_next_word(&rest, " :");
    return span_starts_with(line, "[,") ||
           (span_is(first, "Columns") && (span_is(third, "through") || span_is(third, "and"))) ||
           (span_is(first, "Column") && is_number(second) && span_is_empty(third));
}

/* R starts a row with "[1,]", and a vector with "[1]". */
static span without_r_label(span line)
{
    span rest = line;
    span label = span_next_word(&rest, " ");
    span inside = span_trim(label, "[,]");
    int64_t number;
    bool is_label = span_starts_with(label, "[") && label.end[-1] == ']' && !span_is_empty(rest) &&
                    inside.at == label.at + 1 && number_parse_small(inside, &number);
    return is_label ? span_trim(rest, " ") : line;
}

/* MATLAB may print "1.0e+03 *" above a matrix, and its entries rounded to five digits. */
static luoshu_status refuse_scale_factor(const table *grid, span line, luoshu_error *error)
{
    if (!span_starts_with(line, "1.0e") || line.end[-1] != '*')
        return LUOSHU_OK;
    return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, grid->line, 0, 0, MSG_SQUARE_SCALED,
                   arg_int(grid->line));
}

luoshu_status table_add_line(table *grid, span line, luoshu_error *error)
{
    if (grid->depth > 0)
        return brackets_add_line(grid, line, error);
    if (plain_row_add(grid->cells, line))
        return table_end_row(grid, error);

    caption_read(grid->cells, line, grid->line);
    line = span_trim(without_comment(line), " ");
    if (latex_has_cells(line) && *line.at != '%')
        return latex_add_line(grid, line, error);
    if (is_ignored(line))
        return LUOSHU_OK;
    if (is_rule(line)) {
        table_row *above = grid->row_count > 0 ? &grid->rows[grid->row_count - 1] : NULL;
        if (above != NULL && above->line == grid->line - 1)
            above->is_header = !span_contains(line, "+");
        return LUOSHU_OK;
    }
    if (starts_block(line)) {
        grid->block++;
        return LUOSHU_OK;
    }
    TRY(refuse_scale_factor(grid, line, error));

    line = without_r_label(line);
    const char *open = brackets_find(line);
    if (open != NULL)
        return brackets_add_line(grid, (span){open, line.end}, error);
    TRY(add_cells(grid, line, error));
    return table_end_row(grid, error);
}
