/*
 * The fast path for large files: a line of integers with one kind of separator. Any other line is
 * left to split.c, which would give the same cells for this one.
 *
 * Up to seven digits are read at once from a 64-bit word, whose lowest byte is drawn on the left:
 *
 *     '1' '2' '3' ',' '4' '5' ',' '6'    as loaded; the first non-digit gives the length
 *      0   0   0   0   0   1   2   3     shifted right-aligned, less '0'
 *        0       0       1      23       neighbours joined, and twice more: 123
 */
#include <endian.h>

#include "square/read/table.h"

enum { LONGEST_FAST_LINE = 1 << 20 };

static inline int64_t join_digits(uint64_t digits)
{
    digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
    digits = (digits * 100 + (digits >> 16)) & 0x0000ffff0000ffff;
    return (int64_t)((digits * 10000 + (digits >> 32)) & 0xffffffff);
}

/* Returns the end of the number, or NULL if there is none of 1 to 18 digits. */
static inline const char *read_natural(const char *at, int64_t *value)
{
    uint64_t word;
    memcpy(&word, at, sizeof word);
    word = le64toh(word) ^ 0x3030303030303030;
    uint64_t non_digits = (word | (word + 0x7676767676767676)) & 0x8080808080808080;
    if (non_digits != 0) {
        int length = __builtin_ctzll(non_digits) / 8;
        *value = join_digits(word << (64 - 8 * length) % 64);
        return length > 0 ? at + length : NULL;
    }
    const char *last = at + 18;
    for (*value = join_digits(word), at += 8; is_digit(*at) && at < last; at++)
        *value = *value * 10 + (*at - '0');
    return is_digit(*at) ? NULL : at;
}

static inline const char *skip_spaces(const char *at, const char *end)
{
    while (*at == ' ' && at < end)
        at++;
    return at;
}

bool plain_row_add(luoshu_matrix *cells, span line)
{
    if (span_length(line) > LONGEST_FAST_LINE || !matrix_reserve(cells, span_length(line) / 2 + 1))
        return false;
    span first = line;
    const char *after_first = span_next_word(&first, " ,;\t").end;
    char separator = after_first < line.end ? *after_first : ' ';

    int64_t *value = cells->values + cells->count;
    for (const char *at = line.at;; at++) {
        at = skip_spaces(at, line.end);
        bool negative = *at == '-';
        at = read_natural(at + negative, value);
        if (at == NULL || at > line.end || (at < line.end && *at != separator))
            return false;
        *value = negative ? -*value : *value;
        value++;
        if (at == line.end)
            break;
    }
    size_t count = (size_t)(value - cells->values);
    if (cells->kinds != NULL)
        memset(cells->kinds + cells->count, LUOSHU_INTEGER, count - cells->count);
    cells->count = count;
    return true;
}
