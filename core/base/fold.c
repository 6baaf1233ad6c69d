/* The characters that stand in for ASCII ones in typed, pasted and typeset grids. */
#include "base/lines.h"
#include "say.h"

enum { KEEP = -1, DROP = 0, FULL_WIDTH_OFFSET = 0xff01 - '!' };

/* The first range that holds a character decides. */
static const struct {
    uint32_t first, last;
    int ascii;
} look_alikes[] = {
    {0x00a0, 0x00a0, ' '},
    {0x2000, 0x200a, ' '},
    {0x202f, 0x202f, ' '},
    {0x3000, 0x3000, ' '},
    {0x200b, 0x200f, DROP},
    {0x202a, 0x202e, DROP},
    {0x2060, 0x2060, DROP},
    {0xfeff, 0xfeff, DROP},
    {0x2010, 0x2015, '-'},
    {0x2212, 0x2212, '-'},
    {0x2018, 0x2019, '\''},
    {0x201c, 0x201e, '"'},
    {0x00b7, 0x00b7, '.'},
    {0x2022, 0x2022, '.'},
    {0x3002, 0x3002, '.'},
    {0x30fb, 0x30fb, '.'},
    {0x25a1, 0x25a1, '_'},
    {0x2044, 0x2044, '/'},
    {0x3001, 0x3001, ','},
    {0x3007, 0x3007, '0'},
    {0x3010, 0x3010, '['},
    {0x3011, 0x3011, ']'},
    /* Box drawing: level lines, upright lines, and then all the corners and crossings. */
    {0x2500, 0x2501, '-'},
    {0x2550, 0x2550, '-'},
    {0x2502, 0x2503, '|'},
    {0x2551, 0x2551, '|'},
    {0x2506, 0x2507, '|'},
    {0x250a, 0x250b, '|'},
    {0x2504, 0x2509, '-'},
    {0x250c, 0x257f, '+'},
};

static int ascii_for(uint32_t code)
{
    if (code >= 0xff01 && code <= 0xff5e)
        return (int)(code - FULL_WIDTH_OFFSET);
    for (size_t i = 0; i < COUNT_OF(look_alikes); i++)
        if (code >= look_alikes[i].first && code <= look_alikes[i].last)
            return look_alikes[i].ascii;
    return KEEP;
}

/* A byte that is not UTF-8 is taken as Latin-1, which is right for a no-break space. */
static uint32_t code_at(const char *text, size_t width)
{
    uint32_t code = (unsigned char)text[0] & (width > 1 ? 0x7fU >> width : 0xffU);
    for (size_t i = 1; i < width; i++)
        code = code << 6 | ((unsigned char)text[i] & 0x3fU);
    return code;
}

size_t fold_to_ascii(char *text, size_t length)
{
    enum { ELLIPSIS = 0x2026 };
    size_t kept = 0;
    for (size_t at = 0, width; at < length; at += width) {
        width = luoshu_utf8_length(text + at, length - at);
        width = width > 0 ? width : 1;
        uint32_t code = code_at(text + at, width);
        int ascii = code < 0x80 ? KEEP : ascii_for(code);
        if (ascii == KEEP) {
            /* Word processors turn three dots into one character, of three bytes. */
            memmove(text + kept, code == ELLIPSIS ? "..." : text + at, width);
            kept += width;
        } else if (ascii != DROP) {
            text[kept++] = (char)ascii;
        }
    }
    return kept;
}
