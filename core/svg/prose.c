#include "svg/prose.h"

enum { MOST_LINES = 10, NARROWEST_COLUMN = 480, PARAGRAPH_GAP = 16, LEGEND_LEADING = 52 };

/* Chinese starts at U+3000. All that follows it is taken to be as wide. */
static bool is_wide(const char *at)
{
    return (unsigned char)*at >= 0xe3;
}

static int width_at(const char *at)
{
    if (((unsigned char)*at & 0xc0) == 0x80)
        return 0;
    if (is_wide(at))
        return 100;
    if (strchr(" .,:;'()-/fijlrt", *at) != NULL)
        return 34;
    if (strchr("MWmw@%", *at) != NULL)
        return 94;
    return *at >= 'A' && *at <= 'Z' ? 74 : 60;
}

int prose_width(const char *text)
{
    int width = 0;
    for (; *text != '\0'; text++)
        width += width_at(text);
    return width;
}

static bool is_closer(const char *at)
{
    static const char *const closers[] = {"，", "。", "、", "；", "：", "）", "？", "！"};
    for (size_t i = 0; i < COUNT_OF(closers); i++)
        if (strncmp(at, closers[i], strlen(closers[i])) == 0)
            return true;
    return false;
}

/* Chinese breaks anywhere but before its closing punctuation, each mark of which is three bytes. */
static bool may_start_line(const char *text, size_t at)
{
    if (is_closer(text + at))
        return false;
    return text[at] == ' ' || is_wide(text + at) || (at >= 3 && is_closer(text + at - 3));
}

/* How many bytes go on the first line. A word that is longer than the line is not split. */
static size_t line_length(const char *text, int room)
{
    size_t last_break = 0, at = 0;
    for (; text[at] != '\0' && text[at] != '\n'; at++) {
        last_break = may_start_line(text, at) ? at : last_break;
        room -= width_at(text + at);
        if (room < 0 && last_break > 0)
            return last_break;
    }
    return at;
}

static void print_line(canvas *page, point left, const char *text, size_t length, bool is_cut)
{
    DRAW(page, "<text x='%d' y='%d' font-size='%d' text-anchor='start'>", left.x,
         left.y + PROSE_SIZE * 36 / 100, PROSE_SIZE);
    xml_add_text(&page->body, text, length);
    DRAW(page, "%s</text>\n", is_cut ? " …" : "");
}

int prose_column(canvas *page, point top_left, int width, const char *look)
{
    const char *text = luoshu_buffer_text(&page->words);
    luoshu_buffer_printf(&page->description, "%s%s", page->description.length > 0 ? "\n" : "",
                         text);
    int lines = 0;
    canvas_group(page, "caption", look);
    for (; *text != '\0' && lines < MOST_LINES; lines++) {
        bool is_last = lines == MOST_LINES - 1;
        size_t length = line_length(text, width * 100 / PROSE_SIZE - (is_last ? 140 : 0));
        const char *rest = text + length + strspn(text + length, " \n");
        point left = {top_left.x, top_left.y + PARAGRAPH_GAP + (2 * lines + 1) * PROSE_LEADING / 2};
        print_line(page, left, text, length, is_last && *rest != '\0');
        text = rest;
    }
    canvas_end_group(page);
    page->words.length = 0;
    return PARAGRAPH_GAP + lines * PROSE_LEADING;
}

void prose_below(canvas *page, const char *look)
{
    page->width = greater(page->width, NARROWEST_COLUMN);
    page->height += prose_column(page, (point){0, page->height}, page->width, look);
}

point legend_add(canvas *page, legend *key)
{
    const char *label = luoshu_buffer_text(&page->words);
    int width = LEGEND_SAMPLE + 8 + prose_width(label) * PROSE_SIZE / 100;
    if (key->y == 0 || key->x + width > page->width) {
        page->height += LEGEND_LEADING + (key->y == 0 ? PARAGRAPH_GAP : 0);
        *key = (legend){0, page->height - LEGEND_LEADING / 2};
    }
    page->width = greater(page->width, width);
    point sample = {key->x + LEGEND_SAMPLE / 2, key->y};
    canvas_group(page, "legend", FILL(MUTED));
    print_line(page, (point){key->x + LEGEND_SAMPLE + 8, key->y}, label, strlen(label), false);
    canvas_end_group(page);
    key->x += width + 24;
    page->words.length = 0;
    return sample;
}

point legend_add_phrase(canvas *page, legend *key, const char *phrase)
{
    luoshu_buffer_add_text(&page->words, luoshu_translate(phrase, page->language));
    return legend_add(page, key);
}

void legend_add_line(canvas *page, legend *key, const char *phrase, const char *look)
{
    point at = legend_add_phrase(page, key, phrase);
    int reach = LEGEND_SAMPLE / 2 - 4;
    canvas_group(page, "sample", look);
    canvas_line(page, (point){at.x - reach, at.y}, (point){at.x + reach, at.y});
    canvas_end_group(page);
}
