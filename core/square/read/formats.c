/* The formats of a square. Each line is read by the first in the table that recognises it. */
#include "base/literal.h"
#include "square/number.h"
#include "square/read/table.h"

#include "en/input.def"

static luoshu_status cut_piece(table *grid, span *piece, const char *separators)
{
    if (lines_cut(&grid->lines, piece, separators))
        return LUOSHU_OK;
    return FAIL_AT(grid->error, LUOSHU_LIMIT_EXCEEDED, grid->lines.number, 0, 0,
                   MSG_SQUARE_UNBROKEN, arg_int(grid->lines.number), arg_span(*piece));
}

/* The piece up to any comment, which is a note. */
static span without_comment(table *grid, span piece)
{
    span comment = {line_find_comment(piece), piece.end};
    if (!span_is_empty(comment)) {
        grid->lines.skips_rest = true;
        notes_read(grid, grid->lines.number, comment);
        piece.end = comment.at;
    }
    return piece;
}

/* Table: a row a line. */

static bool is_number(span text)
{
    text = field_bare(text);
    return number_parse(text, '.', NULL) != NUMBER_MALFORMED ||
           number_parse(text, ',', NULL) != NUMBER_MALFORMED;
}

/* "1,5 2,5 3" has decimal commas, and "1,5,2" and "1, 5, 2" do not. */
static bool commas_are_inside_numbers(span line)
{
    int words = 0;
    for (span word; !span_is_empty(word = span_next_word(&line, " ")); words++)
        if (span_has_any(word, ",") && (!is_number(word) || *word.at == ',' || word.end[-1] == ','))
            return false;
    return words > 1;
}

/* Whether a field is itself a list, like the "8 1 6" in "8 1 6; 3 5 7; 4 9 2". */
static bool holds_several_cells(span field)
{
    if (!span_has_any(field, " ,") || is_number(field))
        return false;
    int cells = 0;
    for (span word; !span_is_empty(word = span_next_word(&field, " ,")); cells++)
        if (!is_number(word) && luoshu_utf8_length(word.at, span_length(word)) != span_length(word))
            return false;
    return cells > 1;
}

static luoshu_status add_words(table *grid, span rest, const char *separators)
{
    for (span word; !span_is_empty(word = span_next_word(&rest, separators));)
        TRY(span_is(word, "/") ? table_end_row(grid) : table_add_cell(grid, word));
    return LUOSHU_OK;
}

static luoshu_status add_fields(table *grid, span rest, char separator)
{
    if (separator == ' ')
        return add_words(grid, rest, " ");
    while (rest.at != NULL) {
        span field = field_take(&rest, separator), inside = span_trim(field, " \"\t");
        bool is_list = holds_several_cells(inside);
        TRY(is_list ? add_words(grid, inside, " ,") : table_add_cell(grid, field));
        if (is_list && separator == ';')
            TRY(table_end_row(grid));
    }
    return LUOSHU_OK;
}

static luoshu_status read_table(table *grid, span line)
{
    line = span_trim(without_comment(grid, line), " ");
    if (!lines_go_on(&grid->lines) && !is_number(line))
        line = line_unquoted(line);
    SPEND(grid->meter, (int64_t)span_length(line));
    char separator = field_separator(line, "|\t;,");
    separator = separator == ',' && commas_are_inside_numbers(line) ? ' ' : separator;
    grid->open.is_spaced = separator == ' ';
    grid->has_semicolons |= separator == ';';
    if (separator == '|') {
        span_take(&line, "\t");
        span_skip(&line, "|");
    }
    while (lines_go_on(&grid->lines)) {
        TRY(cut_piece(grid, &line, (const char[]){separator, '\0'}));
        TRY(add_fields(grid, (span){line.at, line.end - 1}, separator));
        TRY(lines_next(&grid->lines, &line, grid->error));
        line = without_comment(grid, line);
    }
    if (separator == '|' && !span_is_empty(line = span_trim(line, " \t")))
        line.end -= line.end[-1] == '|';
    TRY(add_fields(grid, line, separator));
    return table_end_row(grid);
}

/* Printout: what R, Octave and MATLAB show, a block of columns at a time. */

static bool heads_a_block(span line)
{
    span rest = line;
    span first = span_next_word(&rest, " :"), second = span_next_word(&rest, " :");
    span third = span_next_word(&rest, " :");
    return (span_skip(&first, "[,") && first.end[-1] == ']' && is_number(span_trim(first, "]"))) ||
           (span_is(first, "Columns") && is_number(second) && span_is_any(third, "through and")) ||
           (span_is(first, "Column") && is_number(second) && span_is_empty(third));
}

/* MATLAB may print "1.0e+03 *" above a matrix, and its entries rounded to five digits. */
static bool is_scale_factor(span line)
{
    return span_starts_with(line, "1.0e") && line.end[-1] == '*';
}

static bool is_printout(const table *grid, span line)
{
    return grid->open.block > 0 || heads_a_block(line) || is_scale_factor(line) ||
           line_without_r_label(line).at > line.at;
}

static luoshu_status read_printout(table *grid, span line)
{
    if (is_scale_factor(line))
        return FAIL_LINE(grid->error, grid->lines.number, MSG_SQUARE_SCALED);
    if (!heads_a_block(line))
        return read_table(grid, line_without_r_label(line));
    grid->open.block++;
    grid->lines.skips_rest = true;
    return LUOSHU_OK;
}

/* LaTeX: \begin{pmatrix} 8 & 1 & 6 \\ 3 & 5 & 7 \\ ... \end{pmatrix}. */

static bool is_latex(const table *grid, span line)
{
    (void)grid;
    return span_starts_with(line, "\\") || span_starts_with(line, "$$") ||
           (field_separator(line, "&") == '&' &&
            (span_has_any(line, "\\") || !span_starts_word(line)));
}

/* Adds a row's cells, without what opens the environment or rules a line. */
static luoshu_status add_latex_cells(table *grid, span row)
{
    span opening = {span_find(row, "\\begin"), row.end};
    for (span_skip(&opening, "\\begin"); span_starts_with(opening, "{"); row.at = opening.at) {
        opening.at = span_find(opening, "}");
        span_skip(&opening, "}");
    }
    do
        row = span_trim(row, " \t");
    while (span_skip(&row, "\\hline"));
    row.end = span_find(row, "\\hline");
    if (span_is_empty(row) || (is_one_of(*row.at, "\\$") && !span_has_any(row, "&")))
        notes_ignore(grid, grid->lines.number, row);
    else
        while (row.at != NULL)
            TRY(table_add_cell(grid, field_take(&row, '&')));
    return LUOSHU_OK;
}

static luoshu_status read_latex(table *grid, span piece)
{
    for (;;) {
        piece = without_comment(grid, piece);
        grid->lines.skips_rest |= span_contains(piece, "\\end");
        piece.end = span_find(piece, "\\end");
        SPEND(grid->meter, (int64_t)span_length(piece));
        TRY(cut_piece(grid, &piece, "&"));
        piece.end -= lines_go_on(&grid->lines);
        for (bool ends_row = true; ends_row;) {
            span row = {piece.at, span_find(piece, "\\\\")};
            TRY(add_latex_cells(grid, row));
            piece.at = row.end;
            if ((ends_row = span_skip(&piece, "\\\\")))
                TRY(table_end_row(grid));
        }
        if (!lines_go_on(&grid->lines))
            return table_end_row(grid);
        TRY(lines_next(&grid->lines, &piece, grid->error));
    }
}

/* Matrix: a literal of a programming language. */

static bool is_matrix(const table *grid, span line)
{
    (void)grid;
    return literal_find(line) != NULL;
}

static luoshu_status add_tokens(table *grid, literal *code)
{
    span text, line = code->rest;
    size_t cells_before = grid->cells->count;
    int depth = code->depth;
    unsigned states = 0;
    for (literal_token token; (token = literal_next(code, &text)) != LITERAL_LINE_END;)
        if (token == LITERAL_REMARK)
            states |= notes_read(grid, grid->lines.number, text);
        else
            TRY(token == LITERAL_CELL ? table_add_cell(grid, text) : table_end_row(grid));
    if (grid->cells->count == cells_before && code->depth == depth && !grid->lines.is_continued)
        reading_ignore(grid->reading, grid->lines.number, line, states, grid->meter);
    return grid->meter->status;
}

static luoshu_status read_matrix(table *grid, span line)
{
    SPEND(grid->meter, (int64_t)span_length(line));
    literal code = {.lines = &grid->lines, .rest = {literal_find(line), line.end}};
    notes_read(grid, grid->lines.number, (span){line.at, code.rest.at});
    for (;;) {
        TRY(cut_piece(grid, &code.rest, " \t,;"));
        TRY(add_tokens(grid, &code));
        grid->is_by_column = literal_is_by_column(&code);
        if (code.depth == 0 && !lines_go_on(&grid->lines))
            return table_end_row(grid);
        TRY(lines_next(&grid->lines, &code.rest, grid->error));
        if (code.rest.at == NULL)
            return FAIL_LINE(grid->error, grid->lines.number, MSG_BRACKET_UNCLOSED);
        table_begin_line(grid, code.rest);
    }
}

static const struct square_format {
    luoshu_format about;
    bool (*recognises)(const table *grid, span line); /* NULL for any line */
    luoshu_status (*read)(table *grid, span line);    /* it may take more lines */
} formats[] = {
    {{"latex", MSG_FORMAT_LATEX,
      "\\begin{pmatrix} 8 & 1 & 6 \\\\ 3 & 5 & 7 \\\\ 4 & 9 & 2 \\end{pmatrix}"},
     is_latex,
     read_latex},
    {{"printout", MSG_FORMAT_PRINTOUT,
      "     [,1] [,2] [,3]\n[1,]    8    1    6\n[2,]    3    5    7\n[3,]    4    9    2"},
     is_printout,
     read_printout},
    {{"matrix", MSG_FORMAT_MATRIX, "[8 1 6; 3 5 7; 4 9 2]"}, is_matrix, read_matrix},
    {{"table", MSG_FORMAT_TABLE, "8,1,6\n3,5,7\n4,9,2"}, NULL, read_table},
};

static const luoshu_format *const TABLE = &formats[COUNT_OF(formats) - 1].about;

const luoshu_format *luoshu_matrix_format_at(size_t index)
{
    return index < COUNT_OF(formats) ? &formats[index].about : NULL;
}

/* A row of dashes is a rule here, since a blank is one dash. */
static bool pass_over_rule(table *grid, span line)
{
    bool is_drawn = line_is_rule(line);
    meter_spend(grid->meter, (int64_t)span_length(line));
    if (!is_drawn && !(span_is_made_of(line, "-| \t") &&
                       (span_contains(line, "--") || span_contains(line, "|-|"))))
        return false;
    table_row *above = grid->row_count > 0 ? &grid->rows[grid->row_count - 1] : NULL;
    if (above != NULL && above->line == grid->lines.number - 1)
        above->is_header = !span_has_any(line, "+");
    return true;
}

static luoshu_status read_line(table *grid, span line)
{
    grid->open.format = TABLE;
    if (!grid->lines.is_cut && grid->open.block == 0 && reading_allows(grid->reading, TABLE) &&
        plain_row_add(grid->cells, line))
        return table_end_row(grid);
    SPEND(grid->meter, 128 + 8 * (int64_t)span_length(line));
    line = span_trim(line, " \x1a");
    bool has_cells = !span_is_empty(line) && !line_is_comment(line) && !pass_over_rule(grid, line);
    for (size_t i = 0; has_cells && i < COUNT_OF(formats); i++) {
        SPEND(grid->meter, (int64_t)span_length(line));
        grid->open.format = &formats[i].about;
        if (reading_allows(grid->reading, grid->open.format) &&
            (formats[i].recognises == NULL || formats[i].recognises(grid, line)))
            return formats[i].read(grid, line);
    }
    grid->lines.skips_rest = true;
    notes_ignore(grid, grid->lines.number, line);
    return LUOSHU_OK;
}

luoshu_status table_fill(table *grid)
{
    for (span line;;) {
        TRY(lines_next(&grid->lines, &line, grid->error));
        if (line.at == NULL)
            return LUOSHU_OK;
        table_begin_line(grid, line);
        TRY(read_line(grid, line));
    }
}
