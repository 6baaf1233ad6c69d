/*
 * What the batch routes share. HTTP sends no reply before its request has ended, so a batch is
 * first read, as it arrives, into a compact list. It is then answered a group at a time: the group
 * is spread over the workers, and its results are sent in order.
 */
#ifndef API_HANDLERS_BATCH_BATCH_H
#define API_HANDLERS_BATCH_BATCH_H

#include "luoshu/sudoku.h"
#include "reply.h"

/* A puzzle, or else a line that could not be read. It points into its list. */
typedef struct batch_item {
    int line, size;
    const uint8_t *cells; /* NULL if it is unreadable */
    const char *detail;   /* and then, why */
    const char *rules;    /* packed, or NULL */
    const char *marks;    /* likewise; with them it may be a sukaku */
} batch_item;

/* Whether it is a 9×9 puzzle without rules. */
static inline bool batch_item_is_classic(const batch_item *item)
{
    return item->size == 9 && item->rules == NULL;
}

/* What a board has besides its givens, if that could make it a sukaku. marks.c */
bool batch_board_has_marks(const luoshu_board *board);
void batch_pack_marks(const luoshu_board *board, luoshu_buffer *out);
size_t batch_marks_length(int size);
void batch_item_board(const batch_item *item, luoshu_board *board);

/* Whether it is a 9×9 puzzle of givens alone. */
static inline bool batch_item_is_plain(const batch_item *item)
{
    return batch_item_is_classic(item) && item->marks == NULL;
}

/* A compiled rule set is far larger than its rules, so a list keeps those, packed. rules.c */
void batch_pack_rules(const luoshu_ruleset *ruleset, luoshu_buffer *out);
size_t batch_packed_length(const char *packed);

/* The item's rule set, which the caller frees; NULL if it has no rules. */
luoshu_status batch_item_ruleset(const batch_item *item, const luoshu_budget *budget,
                                 luoshu_ruleset **ruleset);

/* The rules of the items that have none of their own. */
typedef struct shared_rules {
    const struct cJSON *rules; /* or NULL */
    int last_size;             /* of a puzzle that took them, or 0 */
    bool have_fitted;
} shared_rules;

/* The items one after another: each is a header, and then its cells, marks and rules, or its
 * detail. */
typedef struct batch_list {
    luoshu_buffer bytes;
    int64_t count;
    shared_rules shared; /* while the list is read */
} batch_list;

/* Reads the whole body. The caller frees list->bytes, whatever the status. */
luoshu_status batch_list_read(api_call *call, batch_list *list);

/* The item at *offset, which moves on to the next. */
batch_item batch_list_take(const batch_list *list, size_t *offset);

typedef struct batch_group {
    const batch_item *items;
    size_t count;
    const luoshu_budget *budget; /* with no deadline: each puzzle has `timeout` of its own */
    double timeout;
} batch_group;

/* The fields of a result between its status and its detail. */
enum { BATCH_MAX_COLUMNS = 7 };

typedef struct batch_column {
    const char *name; /* NULL after the last */
    bool is_number;   /* or a boolean */
    bool is_json_only;
} batch_column;

/* A group is full at this total weight, which is about 10 ms of work for the fastest items. */
enum { BATCH_GROUP_WEIGHT = 16384, BATCH_LIGHT = 1, BATCH_HEAVY = 128 };

typedef struct batch_kind {
    batch_column columns[BATCH_MAX_COLUMNS + 1];
    int weight_of_nine; /* any other size is heavy, and so are rules and marks */
    /* Answers each item of the group with batch_write or batch_write_failure, in order. */
    luoshu_status (*answer)(api_call *call, const struct batch_kind *kind,
                            const batch_group *group);
    bool is_bare; /* a line of text is the first value alone, or else the status */
} batch_kind;

/* All of a batch's route but its path, its options and its handler. */
#define BATCH_ROUTE                                                                     \
    .methods = POST, .formats = FORMAT_JSON | FORMAT_TEXT | FORMAT_CSV | FORMAT_NDJSON, \
    .body = BODY_UPLOAD, .members = "puzzles puzzle board rules",                       \
    .fields = "results count ignored ignored_count"

luoshu_status batch_handle(api_call *call, const batch_kind *kind);

/* What comes before the results, and after them. */
void batch_write_head(api_call *call, const batch_kind *kind);
void batch_write_tail(api_call *call, int64_t count);

/* The values are our own text, which needs no escaping, or NULL. */
typedef struct batch_result {
    const char *status;
    const char *values[BATCH_MAX_COLUMNS];
    const char *detail; /* any text, or NULL */
} batch_result;

luoshu_status batch_write(api_call *call, const batch_kind *kind, int line,
                          const batch_result *result);

/*
 * Writes an item that has no answer because it is unreadable, of the wrong size or out of time.
 * Any other status is the whole batch's failure, and is returned.
 */
luoshu_status batch_write_failure(api_call *call, const batch_kind *kind, const batch_item *item,
                                  luoshu_status status);

#endif
