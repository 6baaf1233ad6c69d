/* Reads the puzzles of a batch, from text, JSON or JSON Lines. */
#include "body/body.h"
#include "body/rules.h"
#include "handlers/batch/batch.h"
#include "import/import.h"
#include "luoshu/puzzles.h"
#include "say.h"

#include "en/batch.def"

/* The size is 0 for an unreadable item, and has flags added for what follows the cells. */
enum { LINE_BYTES = sizeof(int), HEADER_BYTES = LINE_BYTES + 1, HAS_MARKS = 32, HAS_RULES = 64 };

/* In the work meter's units. */
enum { SENTENCE_WORK = 256, BOARD_WORK = 1024 };

static luoshu_status add_header(api_call *call, batch_list *list, int line, int size)
{
    if (++list->count > call->limits->max_puzzles)
        return FAIL(&call->error, LUOSHU_LIMIT_EXCEEDED, MSG_BATCH_TOO_MANY,
                    arg_int(call->limits->max_puzzles));
    char header[HEADER_BYTES];
    memcpy(header, &line, LINE_BYTES);
    header[LINE_BYTES] = (char)size;
    luoshu_buffer_add(&list->bytes, header, sizeof header);
    return list->bytes.failed ? LUOSHU_NO_MEMORY : LUOSHU_OK;
}

/* Keeps the call's error as the item's detail, which may be far longer than the line was. */
static luoshu_status add_unreadable(api_call *call, batch_list *list, int line)
{
    SPEND(&call->read_meter, SENTENCE_WORK);
    TRY(add_header(call, list, line, 0));
    message_write(&call->error.message, call->language, &list->bytes);
    luoshu_buffer_add_char(&list->bytes, '\0');
    call->error = (luoshu_error){0};
    return LUOSHU_OK;
}

/* Rules that are refused spoil only their own item. `board` and `rules` may be NULL. */
static luoshu_status add_puzzle(api_call *call, batch_list *list, int line, const luoshu_grid *grid,
                                const luoshu_board *board, const cJSON *rules)
{
    bool is_marked = board != NULL && batch_board_has_marks(board);
    luoshu_ruleset *ruleset = NULL;
    luoshu_status status = rules_of_puzzle(call, rules, grid->size, &ruleset);
    if (rules != NULL && rules == list->shared.rules) {
        list->shared.last_size = grid->size;
        list->shared.have_fitted |= status == LUOSHU_OK;
    }
    if (status != LUOSHU_OK)
        return is_stop(status) ? status : add_unreadable(call, list, line);
    status =
        add_header(call, list, line,
                   grid->size + (is_marked ? HAS_MARKS : 0) + (ruleset != NULL ? HAS_RULES : 0));
    luoshu_buffer_add(&list->bytes, grid->cells, (size_t)grid->size * grid->size);
    if (is_marked)
        batch_pack_marks(board, &list->bytes);
    if (ruleset != NULL)
        batch_pack_rules(ruleset, &list->bytes);
    luoshu_ruleset_free(ruleset);
    return status;
}

batch_item batch_list_take(const batch_list *list, size_t *offset)
{
    const char *header = list->bytes.data + *offset, *rest = header + HEADER_BYTES;
    batch_item item = {.size = header[LINE_BYTES] % HAS_MARKS};
    memcpy(&item.line, header, LINE_BYTES);
    if (item.size > 0)
        item.cells = (const uint8_t *)rest;
    else
        item.detail = rest;
    *offset += HEADER_BYTES + (item.size > 0 ? (size_t)item.size * item.size : strlen(rest) + 1);
    if (header[LINE_BYTES] & HAS_MARKS) {
        item.marks = list->bytes.data + *offset;
        *offset += batch_marks_length(item.size);
    }
    if (header[LINE_BYTES] & HAS_RULES) {
        item.rules = list->bytes.data + *offset;
        *offset += batch_packed_length(item.rules);
    }
    return item;
}

static luoshu_status add_all(api_call *call, luoshu_puzzles *puzzles, batch_list *list)
{
    for (;;) {
        luoshu_grid grid;
        int line;
        luoshu_status status = luoshu_puzzles_next(puzzles, &grid, &line, &call->error);
        if (line == 0)
            return status;
        TRY(status == LUOSHU_OK ? add_puzzle(call, list, line, &grid, luoshu_puzzles_board(puzzles),
                                             list->shared.rules)
                                : add_unreadable(call, list, line));
    }
}

static luoshu_status read_text(api_call *call, const luoshu_input *text, batch_list *list)
{
    luoshu_puzzles *puzzles = luoshu_puzzles_open_as(&call->body.reading, text, &call->budget);
    if (puzzles == NULL)
        return LUOSHU_NO_MEMORY;
    luoshu_status status = add_all(call, puzzles, list);
    luoshu_puzzles_close(puzzles);
    if (status == LUOSHU_OK && list->count == 0)
        return FAIL(&call->error, LUOSHU_UNREADABLE_INPUT, MSG_BATCH_EMPTY);
    return status;
}

static bool has_marks(const cJSON *item)
{
    return cJSON_IsArray(cJSON_GetObjectItemCaseSensitive(item, "candidates")) ||
           cJSON_IsArray(cJSON_GetObjectItemCaseSensitive(item, "eliminated"));
}

static luoshu_status add_from_json(api_call *call, batch_list *list, int number, const cJSON *value)
{
    SPEND(&call->read_meter, BOARD_WORK);
    luoshu_board board;
    const cJSON *rules = cJSON_GetObjectItemCaseSensitive(value, "rules");
    if (rules == NULL || cJSON_IsNull(rules))
        rules = list->shared.rules;
    rules_announce(call, rules);
    call->body.line = number;
    const cJSON *item = value;
    luoshu_status status = puzzle_in_json(call, value, &value);
    if (status == LUOSHU_OK)
        status = board_from_json(call, value, &board);
    if (status == LUOSHU_OK && has_marks(item))
        status = board_add_progress(call, item, &board);
    /* The lines of an item's own text are not the body's. */
    call->body.reading.ignored_count = call->body.reading.ignored_listed = 0;
    if (status != LUOSHU_OK)
        return is_stop(status) ? status : add_unreadable(call, list, number);
    return add_puzzle(call, list, number, &board.givens, &board, rules);
}

/* Whether the array is the cells or the rows of one grid, and so not a list of puzzles. */
static bool is_one_grid(const cJSON *array)
{
    size_t count = (size_t)cJSON_GetArraySize(array), cells = 0, rows = 0;
    for (const cJSON *item = array->child; item != NULL; item = item->next) {
        size_t length =
            cJSON_IsString(item) ? strlen(item->valuestring) : (size_t)cJSON_GetArraySize(item);
        cells += cJSON_IsNull(item) || (cJSON_IsString(item) && length <= 2);
        /* Sixteen strings of sixteen are more often small puzzles than one large one. */
        rows += length == count && !cJSON_IsObject(item) &&
                (cJSON_IsArray(item) ? !cJSON_IsArray(item->child) : count != 16);
    }
    return (count >= 16 && cells == count) ||
           (rows == count && count <= LUOSHU_MAX_SIZE && luoshu_box_rows((int)count) > 0);
}

static luoshu_status read_array(api_call *call, const cJSON *array, batch_list *list)
{
    if (is_one_grid(array))
        return add_from_json(call, list, 1, array);
    int number = 0;
    for (const cJSON *item = array->child; item != NULL; item = item->next) {
        TRY(add_from_json(call, list, ++number, item));
    }
    return LUOSHU_OK;
}

/* A line is a puzzle, or else the {"item": …} or the closing {"result": …} of our own NDJSON. */
static luoshu_status add_json_line(api_call *call, batch_list *list, int line, const char *text)
{
    cJSON *value = NULL;
    luoshu_status status = json_parse(call, text, strlen(text), &value);
    if (status == LUOSHU_UNREADABLE_INPUT) {
        (void)FAIL(&call->error, status, MSG_BATCH_NOT_JSON, arg_int(line));
        return add_unreadable(call, list, line);
    }
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(value, "item");
    bool is_summary = cJSON_IsObject(cJSON_GetObjectItemCaseSensitive(value, "result"));
    if (status == LUOSHU_OK && !is_summary)
        status = add_from_json(call, list, line, item != NULL ? item : value);
    cJSON_Delete(value);
    return status;
}

static luoshu_status add_json_lines(api_call *call, char *text, batch_list *list)
{
    for (int line = 1; text != NULL; line++) {
        const char *own = strsep(&text, "\n");
        SPEND(&call->read_meter, 8 + (int64_t)strlen(own) / 4);
        if (own[strspn(own, " \t\r")] != '\0')
            TRY(add_json_line(call, list, line, own));
    }
    return LUOSHU_OK;
}

/* Reads a body that is not one JSON value. Unless it is one a line, the call's error stands. */
static luoshu_status read_json_lines(api_call *call, batch_list *list)
{
    luoshu_buffer text = {0};
    luoshu_status status = body_decode(call, &text);
    if (status == LUOSHU_OK)
        status = strlen(luoshu_buffer_text(&text)) == text.length &&
                         json_is_lines(luoshu_buffer_text(&text))
                     ? add_json_lines(call, text.data, list)
                     : LUOSHU_UNREADABLE_INPUT;
    status = text.failed ? LUOSHU_NO_MEMORY : status;
    luoshu_buffer_free(&text);
    return status;
}

static luoshu_status read_body(api_call *call, batch_list *list)
{
    luoshu_status status = body_open(call);
    if (status == LUOSHU_UNREADABLE_INPUT && call->body.json == NULL)
        return read_json_lines(call, list);
    TRY(status);
    if (call->body.json == NULL)
        return read_text(call, &call->body.text, list);
    const cJSON *puzzles;
    TRY(puzzle_in_json(call, call->body.json, &puzzles));
    list->shared.rules = body_member(call, "rules");
    rules_announce(call, list->shared.rules);
    if (call->body.reading.boxless_size != 0 && body_member(call, "puzzles") == NULL)
        return add_from_json(call, list, 1, puzzles);
    if (has_marks(call->body.json) && body_member(call, "puzzles") == NULL)
        return add_from_json(call, list, 1, call->body.json);
    if (cJSON_IsObject(puzzles) ||
        (cJSON_IsString(puzzles) && import_is_object(puzzles->valuestring)))
        return add_from_json(call, list, 1, puzzles);
    if (cJSON_IsArray(puzzles))
        return read_array(call, puzzles, list);
    const char *text = cJSON_IsString(puzzles) ? puzzles->valuestring : "";
    return read_text(call, &(luoshu_input){.bytes = text, .length = strlen(text)}, list);
}

/* Shared rules that fit no puzzle are the request's fault, and not each item's. */
static luoshu_status check_shared_rules(api_call *call, const shared_rules *shared)
{
    if (shared->last_size == 0 || shared->have_fitted)
        return LUOSHU_OK;
    luoshu_ruleset *ruleset = NULL;
    luoshu_status status = rules_from_json(call, shared->rules, shared->last_size, &ruleset);
    luoshu_ruleset_free(ruleset);
    return status;
}

luoshu_status batch_list_read(api_call *call, batch_list *list)
{
    TRY(read_body(call, list));
    TRY(check_shared_rules(call, &list->shared));
    return list->bytes.failed ? LUOSHU_NO_MEMORY : LUOSHU_OK;
}
