#include "base/literal.h"

#include "base/fields.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define SPACES " \t|" /* bars may part the boxes of a sudoku */
#define PUNCTUATION SPACES ",;=" OPENERS CLOSERS

/* How far into a line a literal may start. */
enum { LONGEST_PREAMBLE = 4096 };

static bool is_name_character(char c)
{
    return is_letter(c) || is_digit(c) || is_one_of(c, "_.!");
}

/* Takes a short subscript, such as "[3]", "[N]" or "[,]". */
static bool skip_subscript(span *rest)
{
    span ahead = span_head(*rest, strlen("[1000]"));
    if (!span_skip(&ahead, "["))
        return false;
    span_take(&ahead, DIGITS "NMnm,");
    if (!span_skip(&ahead, "]"))
        return false;
    rest->at = ahead.at;
    return true;
}

/* The end of the subscripts that start here, as in "m[3][3]" and "[][]int"; or `at` if none do. */
static const char *skip_subscripts(span line, const char *at)
{
    span rest = {at, line.end};
    while (skip_subscript(&rest))
        continue;
    bool is_type = (at > line.at && (is_letter(at[-1]) || is_digit(at[-1]))) ||
                   (!span_is_empty(rest) && is_letter(*rest.at));
    return is_type ? rest.at : at;
}

/* Whether a bracket is followed by cells. "(1514)" and "(3 points)" are asides in a title. */
static bool holds_cells(span from_bracket)
{
    span after = span_trim((span){from_bracket.at + 1, from_bracket.end}, " \t"), rest = after;
    if (span_is_empty(after) || is_one_of(*after.at, OPENERS ",/#"))
        return true;
    span first = span_next_word(&rest, PUNCTUATION);
    if (is_letter(*after.at) && !field_is_null(first))
        return span_starts_with(rest, "(") || span_is_any(first, "data new vec!");
    span inside = span_next_word(&after, CLOSERS);
    return is_one_of(*inside.at, DIGITS "+-.\"'_?nN") &&
           (span_is_empty(after) || span_has_any(inside, ",;\"'") ||
            (span_has_any(inside, " ") && !span_starts_word(span_trim(rest, " "))));
}

/* A literal starts the text, or follows a colon, a type or the name of a function. */
static const char *find_in_value(span value)
{
    const char *open = value.at;
    while (open < value.end && !(is_one_of(*open, OPENERS) && skip_subscripts(value, open) == open))
        open = *open == '[' ? skip_subscripts(value, open) : open + 1;
    if (open == value.end || !holds_cells((span){open, value.end}))
        return NULL;
    const char *name = open;
    while (name > value.at && is_name_character(name[-1]))
        name--;
    span before = span_trim((span){value.at, open}, " \t");
    bool is_nested = open + 1 < value.end && is_one_of(open[1], OPENERS);
    bool is_value = span_is_empty(before) || is_one_of(before.end[-1], ":-]") || name < open;
    return is_value || is_nested ? name : NULL;
}

const char *literal_find(span line)
{
    line = span_head(line, LONGEST_PREAMBLE);
    if (!span_has_any(line, OPENERS))
        return NULL;
    const char *at = line.at;
    for (int depth = 0; at < line.end && (depth > 0 || *at != '='); at++)
        depth += is_one_of(*at, OPENERS) - is_one_of(*at, CLOSERS);
    const char *assigned = at < line.end ? find_in_value((span){at + 1, line.end}) : NULL;
    return assigned != NULL ? assigned : find_in_value(line);
}

static literal_token end_row(literal *code)
{
    bool has_cells = code->row_cells > 0;
    code->row_cells = 0;
    return has_cells ? LITERAL_ROW_END : LITERAL_LINE_END;
}

static literal_token give_cell(literal *code)
{
    code->cell_depth = code->cell_depth > 0 ? code->cell_depth : code->depth;
    code->row_cells++;
    code->last = 'c';
    return LITERAL_CELL;
}

/* These three return LITERAL_LINE_END for a token that the caller need not see. */

static literal_token take_punctuation(literal *code, span *text)
{
    char mark = *code->rest.at;
    *text = (span){code->rest.at, code->rest.at};
    bool is_empty = mark == ','
                        ? is_one_of(code->last, "," OPENERS)
                        : is_one_of(mark, CLOSERS) && code->last == ',' && code->row_cells > 0;
    if (is_empty)
        return give_cell(code);
    code->rest.at++;
    if (is_one_of(mark, OPENERS)) {
        code->calls = code->calls << 1 | (code->last == 'n' && mark == '(');
        code->deepest = ++code->depth > code->deepest ? code->depth : code->deepest;
    } else if (is_one_of(mark, CLOSERS) && code->depth > 0) {
        code->calls >>= 1;
        if (--code->depth == 0)
            code->is_flipped ^= span_skip(&code->rest, "'") || span_skip(&code->rest, ".T");
    }
    code->last = mark;
    return is_one_of(mark, ",=") ? LITERAL_LINE_END : end_row(code);
}

/* A type or a function. One that wraps a single number, as np.int64(8) does, is a cell. */
static literal_token take_name(literal *code, span name, span *text)
{
    span ahead = code->rest;
    if (span_skip(&ahead, "(") && !span_is_empty(*text = span_take(&ahead, DIGITS "+-.eE")) &&
        span_skip(&ahead, ")")) {
        code->rest = ahead;
        return give_cell(code);
    }
    code->is_r_matrix |= code->in_matrix_call && span_is(name, "c");
    code->in_matrix_call = span_is_any(name, "matrix array");
    code->is_flipped ^= span_is_any(name, "t cbind transpose np.transpose");
    code->last = 'n';
    return LITERAL_LINE_END;
}

static literal_token take_word(literal *code, span *text)
{
    span *rest = &code->rest;
    const char *quote = is_one_of(*rest->at, "\"'")
                            ? memchr(rest->at + 1, *rest->at, span_length(*rest) - 1)
                            : NULL;
    *text = quote != NULL ? (span){rest->at, quote + 1} : span_next_word(rest, PUNCTUATION);
    rest->at = text->end;
    if (is_letter(*text->at) &&
        (span_is(*text, "new") || (!span_is_empty(*rest) && is_one_of(*rest->at, OPENERS))))
        return take_name(code, *text, text);
    span_take(rest, " \t");
    if (span_skip(rest, "=") || span_skip(rest, ":") || text->end[-1] == ':') {
        code->last = '=';
        return LITERAL_LINE_END;
    }
    /* As in "nrow = 3", or the "3, 3" that follows the cells in a call. */
    bool is_argument = (code->last == '=' && span_length(*text) < 16) || code->depth == 0 ||
                       (code->depth < code->cell_depth && (code->calls & 1));
    code->is_by_row |= is_argument && code->depth > 0 && span_is_any(*text, "true t");
    code->last = 'c';
    return is_argument ? LITERAL_LINE_END : give_cell(code);
}

/* Takes a comment, or what stands between the end of one literal and the start of any other. */
static bool take_remark(literal *code, span *text)
{
    span *rest = &code->rest;
    *text = *rest;
    if (code->in_comment || span_skip(rest, "/*")) {
        text->end = span_find(*rest, "*/");
        rest->at = text->end;
        code->in_comment = !span_skip(rest, "*/");
    } else if (is_one_of(*rest->at, "%#") || span_starts_with(*rest, "//")) {
        rest->at = rest->end;
        code->lines->skips_rest = true;
    } else if (code->depth == 0 && code->deepest > 0) {
        span_take(rest, " \t,;");
        const char *next = literal_find(span_head(*rest, 200));
        rest->at = text->end = next != NULL ? next : rest->end;
        if (next != NULL || !lines_go_on(code->lines))
            code->deepest = code->cell_depth = 0;
    }
    return rest->at > text->at;
}

literal_token literal_next(literal *code, span *text)
{
    for (span *rest = &code->rest; span_take(rest, SPACES), !span_is_empty(*rest);) {
        if (!meter_spend(code->lines->meter, 48))
            return LITERAL_LINE_END;
        if (take_remark(code, text))
            return LITERAL_REMARK;
        literal_token token = is_one_of(*rest->at, PUNCTUATION) ? take_punctuation(code, text)
                                                                : take_word(code, text);
        if (token != LITERAL_LINE_END)
            return token;
    }
    /* In MATLAB a line is a row. Where rows have brackets of their own, it may be part of one. */
    bool row_goes_on = code->deepest > 1 || code->last == ',' || lines_go_on(code->lines);
    return row_goes_on ? LITERAL_LINE_END : end_row(code);
}
