/* A puzzle's title may give its constant: "Sum = 30", "Rows add up to 30", "幻和为 30". */
#include "square/number.h"
#include "square/read/table.h"

/* A longer line is a row of a large square, and not worth the search. */
enum { LONGEST_CAPTION = 200 };

static const char *const openers[] = {"constant", "sum",    "sums",         "add up",
                                      "adds up",  "target", "magic number", "magic total",
                                      "幻和",     "行之和", "线之和"};

/* What may stand between an opener and its number. "The sum of all numbers" is something else. */
static const char *const fillers[] = {
    "is",        "to",    "of",    "be",  "must", "should", "equals",  "the",
    "each",      "every", "and",   "row", "rows", "column", "columns", "diagonal",
    "diagonals", "line",  "lines", "都",  "均",   "为",     "是",      "等于"};

/* Takes one of the words from the start of the text, unless it is only part of a longer one. */
static bool take_word(span *rest, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!span_starts_with(*rest, words[i]))
            continue;
        const char *end = rest->at + strlen(words[i]);
        if (end == rest->end || !is_letter(*end)) {
            rest->at = end;
            return true;
        }
    }
    return false;
}

/* The number that ends the clause after an opener, or an empty span. */
static span number_after(span rest)
{
    do {
        while (!span_is_empty(rest) &&
               (is_one_of(*rest.at, " \t:=,;|*\"") || span_starts_with(rest, "- ")))
            rest.at++;
    } while (take_word(&rest, fillers, COUNT_OF(fillers)));
    span number = {rest.at, rest.at};
    while (number.end < rest.end && is_one_of(*number.end, "-0123456789.,/"))
        number.end++;
    while (number.end > number.at && !is_digit(number.end[-1]))
        number.end--;

    /* Not "the sum of 9 numbers", "the sum of row 1: 15" or a row of totals. */
    span after = span_trim((span){number.end, rest.end}, " \t,;|*\"");
    bool ends_clause = span_is_empty(after) || is_one_of(*after.at, ".!()") ||
                       (*number.end == ',' && !is_digit(*after.at));
    bool is_number = number_parse(number, '.', NULL) != NUMBER_MALFORMED ||
                     number_parse(number, ',', NULL) != NUMBER_MALFORMED;
    return ends_clause && is_number ? number : (span){NULL, NULL};
}

static void keep(stated_constant stated[2], span number, int line)
{
    stated_constant *slot = &stated[stated[0].line > 0];
    if (slot->line > 0 || span_length(number) >= sizeof slot->text ||
        span_is(number, stated[0].text))
        return;
    slot->line = line;
    memcpy(slot->text, number.at, span_length(number));
}

void caption_read(luoshu_matrix *cells, span line, int number)
{
    if (span_length(line) > LONGEST_CAPTION)
        return;
    for (const char *at = line.at; at < line.end; at++) {
        span rest = {at, line.end};
        bool starts_word = is_letter(*at) ? at == line.at || !is_letter(at[-1]) : (*at & 0x80) != 0;
        if (!starts_word || !take_word(&rest, openers, COUNT_OF(openers)))
            continue;
        span constant = number_after(rest);
        if (!span_is_empty(constant))
            keep(cells->stated, constant, number);
    }
}
