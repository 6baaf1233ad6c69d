/* OpenSudoku's XML, by way of expat. Each <game data="…"/> is a puzzle. */
#include <expat.h>

#include "sudoku/read/reader.h"

#include "en/sudoku.def"

/*
 * Expat scans an unfinished tag or comment again with each chunk. So its length is limited, and the
 * next chunk is longer by as much, which keeps the time linear.
 */
enum { CHUNK_BYTES = 16 * 1024, LONGEST_TOKEN = 1 << 20 };

typedef struct xml_reader {
    XML_Parser parser;
    puzzle_reader *reader;
    int lines_before;
    int64_t bytes_fed, unfinished;
    bool has_root, is_foreign, has_ended;
    luoshu_buffer chunk;
    luoshu_buffer games; /* for each, its line as an int and then its data as a string */
    size_t taken;        /* of those bytes */
} xml_reader;

static int current_line(const xml_reader *xml)
{
    int line = xml->lines_before + (int)XML_GetCurrentLineNumber(xml->parser);
    return line < xml->reader->lines.number ? line : xml->reader->lines.number;
}

static void on_element(void *context, const char *name, const char **attributes)
{
    xml_reader *xml = context;
    xml->is_foreign |= !xml->has_root && strcmp(name, "opensudoku") != 0;
    xml->has_root = true;
    int line = current_line(xml);
    for (; attributes[0] != NULL && !xml->is_foreign; attributes += 2)
        if (strcmp(attributes[0], "data") == 0) {
            luoshu_buffer_add(&xml->games, &line, sizeof line);
            luoshu_buffer_add(&xml->games, attributes[1], strlen(attributes[1]) + 1);
        }
}

static void on_comment(void *context, const char *text)
{
    xml_reader *xml = context;
    span rest = span_of(text);
    for (int line = current_line(xml); !span_is_empty(rest); line++) {
        span own = {rest.at, span_find(rest, "\n")};
        reading_ignore(xml->reader->reading, line, own, 0, &xml->reader->meter);
        rest.at = own.end + (own.end < rest.end);
    }
}

/* OpenSudoku defines no entities, and these could make a small file a huge one. */
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_definitions)
{
    (void)name, (void)system, (void)public;
    xml_reader *xml = context;
    xml->is_foreign = has_definitions != 0;
    if (xml->is_foreign)
        XML_StopParser(xml->parser, false);
}

/* Only ASCII matters, and any bytes are valid Latin-1, whatever the file says that it is. */
static luoshu_status xml_open(puzzle_reader *reader)
{
    static const XML_Memory_Handling_Suite memory = {malloc, realloc, free};
    xml_reader *xml = reader->xml = calloc(1, sizeof *xml);
    if (xml == NULL || (xml->parser = XML_ParserCreate_MM("ISO-8859-1", &memory, NULL)) == NULL)
        return out_of_memory(reader->error);
    xml->reader = reader;
    xml->lines_before = reader->lines.number - 1;
    XML_SetUserData(xml->parser, xml);
    XML_SetStartElementHandler(xml->parser, on_element);
    XML_SetCommentHandler(xml->parser, on_comment);
    XML_SetStartDoctypeDeclHandler(xml->parser, on_doctype);
    span_take(&reader->line, " \t");
    reader->is_held = reader->has_more = reader->lines.is_verbatim = true;
    return LUOSHU_OK;
}

void xml_close(xml_reader *xml)
{
    if (xml == NULL)
        return;
    XML_ParserFree(xml->parser);
    luoshu_buffer_free(&xml->chunk);
    luoshu_buffer_free(&xml->games);
    free(xml);
}

static luoshu_status parse_chunk(puzzle_reader *reader, xml_reader *xml)
{
    xml->chunk.length = xml->games.length = xml->taken = 0;
    size_t wanted = CHUNK_BYTES + (size_t)xml->unfinished;
    while (xml->chunk.length < wanted && !xml->chunk.failed && !xml->has_ended) {
        TRY(reader_take_line(reader));
        xml->has_ended = reader->line.at == NULL || span_contains(reader->line, "</opensudoku>");
        luoshu_buffer_add(&xml->chunk, reader->line.at, span_length(reader->line));
        luoshu_buffer_add_text(&xml->chunk, reader->lines.is_cut || xml->has_ended ? "" : "\n");
    }
    bool is_parsed =
        XML_Parse(xml->parser, xml->chunk.data, (int)xml->chunk.length, xml->has_ended);
    xml->bytes_fed += (int64_t)xml->chunk.length;
    xml->unfinished = xml->bytes_fed - XML_GetCurrentByteIndex(xml->parser);
    meter_spend(&reader->meter, 4 * (int64_t)xml->chunk.length + xml->unfinished);
    if (xml->chunk.failed || xml->games.failed ||
        XML_GetErrorCode(xml->parser) == XML_ERROR_NO_MEMORY)
        return out_of_memory(reader->error);
    if (xml->is_foreign)
        return FAIL_LINE(reader->error, xml->lines_before + 1, MSG_SUDOKU_FOREIGN_XML);
    if (!is_parsed || xml->unfinished > LONGEST_TOKEN)
        return FAIL_LINE(reader->error, current_line(xml), MSG_SUDOKU_BAD_XML);
    return LUOSHU_OK;
}

/* After "version: n", a cell is value|notes|editable|. Version 4 has two kinds of notes. */
static bool add_versioned_cells(span data, symbol_list *cells)
{
    int notes = span_is_any(span_next_word(&data, " \n"), "1 2 3") ? 1 : 2;
    for (span value; !span_is_empty(value = span_next_word(&data, "| \n"));) {
        symbol cell;
        for (int i = 0; i < notes; i++)
            span_next_word(&data, "|");
        span editable = span_next_word(&data, "|");
        if (!symbol_of_field(value, &cell) || !span_is_any(editable, "0 1"))
            return false;
        cell.is_entry = span_is(editable, "1");
        symbols_add(cells, cell);
    }
    return true;
}

static luoshu_status take_game(puzzle_reader *reader, xml_reader *xml, luoshu_board *board)
{
    memcpy(&reader->found, xml->games.data + xml->taken, sizeof reader->found);
    span data = span_of(xml->games.data + xml->taken + sizeof reader->found), rest = data;
    xml->taken = (size_t)(data.end + 1 - xml->games.data);
    meter_spend(&reader->meter, 512 + 32 * (int64_t)span_length(data));
    symbol_list cells;
    cells.count = 0;
    if (span_length(data) < CHUNK_BYTES &&
        (span_skip(&rest, "version:") ? add_versioned_cells(rest, &cells)
                                      : symbols_of_chars(data, " ", &cells)))
        return reader_interpret(reader, &cells, NULL, board);
    return FAIL_LINE(reader->error, reader->found, MSG_SUDOKU_RECORD, arg_text("OpenSudoku"),
                     arg_span(data));
}

static bool is_xml(const puzzle_reader *reader, span line)
{
    (void)reader;
    span_take(&line, " \t");
    return span_starts_with(line, "<?xml") || span_starts_with(line, "<opensudoku");
}

static luoshu_status read_xml(puzzle_reader *reader, luoshu_board *board)
{
    xml_reader *xml = reader->xml;
    if (xml == NULL)
        return xml_open(reader);
    if (xml->taken < xml->games.length)
        return take_game(reader, xml, board);
    if (!xml->has_ended)
        return parse_chunk(reader, xml);
    xml_close(xml);
    reader->xml = NULL;
    reader->has_more = reader->lines.is_verbatim = false;
    reader->lines.markup_line = 0;
    return LUOSHU_OK;
}

const puzzle_format FORMAT_OPENSUDOKU = {{"opensudoku", MSG_FORMAT_OPENSUDOKU,
                                          "<opensudoku><game data=\"" EXAMPLE_PUZZLE
                                          "\"/></opensudoku>"},
                                         is_xml,
                                         read_xml};
