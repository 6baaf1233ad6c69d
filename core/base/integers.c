/*
 * Writing integers, which is most of the work of sending a large square. The tests compare it
 * with printf.
 *
 * Eight digits are made at once in one 64-bit word, by splitting every lane in two, three times.
 * The lowest lane is drawn on the left, as it lies in memory:
 *
 *     |          1234         |          5678         |   two lanes of 32 bits
 *     |     12    |     34    |     56    |     78    |   four of 16
 *     |  1  |  2  |  3  |  4  |  5  |  6  |  7  |  8  |   eight of 8
 */
#include <endian.h>
#include <string.h>

#include "luoshu/buffer.h"

enum { EIGHT_DIGITS = 100000000, LONGEST_INTEGER = 20 };

static inline uint64_t digit_lanes(uint32_t value)
{
    uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
    uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007f0000007f; /* each lane / 100 */
    uint64_t twos = hundreds | (fours - hundreds * 100) << 16;
    uint64_t tens = (twos * 103 >> 10) & 0x000f000f000f000f; /* each lane / 10 */
    return tens | (twos - tens * 10) << 8;
}

/* Stores all eight bytes, but keeps only those after the first `skip`. */
static inline char *put_lanes(char *at, uint64_t lanes, int skip)
{
    uint64_t text = htole64((lanes | 0x3030303030303030) >> (8 * skip));
    memcpy(at, &text, sizeof text);
    return at + 8 - skip;
}

static inline char *put_short(char *at, uint32_t value)
{
    uint64_t lanes = digit_lanes(value);
    int leading_zeros = __builtin_ctzll(lanes | UINT64_C(1) << 56) / 8;
    return put_lanes(at, lanes, leading_zeros);
}

static char *put_long(char *at, uint64_t value)
{
    if (value < EIGHT_DIGITS)
        return put_short(at, (uint32_t)value);
    return put_lanes(put_long(at, value / EIGHT_DIGITS), digit_lanes(value % EIGHT_DIGITS), 0);
}

/* The digits of a sudoku and the cells of a small square. */
static inline char *put_tiny(char *at, unsigned value)
{
    *at = (char)('0' + value / 10);
    at += value >= 10;
    *at = (char)('0' + value % 10);
    return at + 1;
}

static inline char *put_integer(char *at, int64_t value)
{
    if ((uint64_t)value < 100)
        return put_tiny(at, (unsigned)value);
    if ((uint64_t)value < EIGHT_DIGITS)
        return put_short(at, (uint32_t)value);
    if (value >= 0)
        return put_long(at, (uint64_t)value);
    *at = '-';
    return put_long(at + 1, -(uint64_t)value);
}

static char *put_padded(char *at, int64_t value, int width)
{
    char digits[LONGEST_INTEGER + 8];
    int length = (int)(put_integer(digits, value) - digits);
    for (int column = length; column < width; column++)
        *at++ = ' ';
    memcpy(at, digits, LONGEST_INTEGER);
    return at + length;
}

void luoshu_buffer_add_ints(luoshu_buffer *buffer, const int64_t *values, size_t count,
                            char separator, int width)
{
    size_t widest = width > LONGEST_INTEGER ? (size_t)width : LONGEST_INTEGER;
    char *start = luoshu_buffer_reserve(buffer, count * (widest + 1) + LONGEST_INTEGER);
    if (start == NULL || count == 0)
        return;
    char *at = start;
    for (size_t i = 0; i < count; i++) {
        at = width > 0 ? put_padded(at, values[i], width) : put_integer(at, values[i]);
        *at++ = separator;
    }
    buffer->length += (size_t)(at - start) - 1;
}

void luoshu_buffer_add_int(luoshu_buffer *buffer, int64_t value)
{
    luoshu_buffer_add_ints(buffer, &value, 1, ' ', 0);
}
