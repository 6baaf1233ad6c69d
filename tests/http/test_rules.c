/* `rules` in a body: on every route, when they are broken, and when they are malformed. */
#include "macros.h"
#include "support/bodies.h"
#include "support/http.h"

#define BLANK "................"
#define RULES                                                                             \
    "[{\"kind\": \"thermo\", \"cells\": [\"r1c1\", \"r1c2\", \"r1c3\", \"r1c4\"]},"       \
    " {\"kind\": \"cage\", \"cells\": [\"r2c1\", {\"row\": 3, \"col\": 1}], \"sum\": 6}," \
    " {\"kind\": \"arrow\", \"cells\": [\"r3c4\", \"r4c4\", \"r3c3\"]},"                  \
    " {\"kind\": \"even\", \"cells\": [\"r2c3\"]}]"
#define VARIANT "{\"puzzle\": \"" BLANK "\", \"rules\": " RULES "}"
#define SOLUTION "\"1234432124133142\""

/* In `rules`, ' stands for a quotation mark. The body is valid until the next call. */
static const char *body_of(const char *puzzle, const char *rules)
{
    static char body[2048];
    snprintf(body, sizeof body, "{'puzzle': '%s', 'rules': %s}", puzzle, rules);
    for (char *quote; (quote = strchr(body, '\'')) != NULL;)
        *quote = '"';
    return body;
}

static const char *text_at(const cJSON *json, const char *path)
{
    const char *text = cJSON_GetStringValue(json_at(json, path));
    require(text != NULL, "%s is no string", path);
    return text;
}

/* Without its rules, the blank grid has 288 solutions. */
TEST(the_routes_that_solve_honour_rules)
{
    static const char *const cases[][3] = {
        {"/sudoku/solve", "solution", SOLUTION},
        {"/sudoku/check", "solve_status", "\"unique\""},
        {"/sudoku/hint", "step.rules", "[3]"},
        {"/sudoku/steps", "steps.0.technique", "\"parity\""},
        {"/sudoku/explain", "solution", SOLUTION},
        {"/sudoku/explain?path=short", "guesses", "0"},
        {"/sudoku/rate", "rating", "null"},
        {"/sudoku/rate", "difficulty", "\"easy\""},
        {"/sudoku/analyze", "status", "\"unique\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_json(http_post(cases[i][0], VARIANT)->json, cases[i][1], cases[i][2]);
    assert_contains(http_post("/sudoku/render", VARIANT)->body, "thermometer");
}

/* A route that passed over the rules would answer as it does without them. */
TEST(no_route_that_reads_a_body_passes_over_rules)
{
    static const char *const bodies[][2] = {
        {VARIANT, "{\"puzzle\": \"" BLANK "\"}"},
        {"[" VARIANT "]", "[{\"puzzle\": \"" BLANK "\"}]"},
        {"{\"puzzles\": [\"" BLANK "\"], \"rules\": " RULES "}", "{\"puzzles\": [\"" BLANK "\"]}"},
        {"{\"square\": [[2,7,6],[9,5,1],[4,3,8]], \"rules\": " RULES "}",
         "{\"square\": [[2,7,6],[9,5,1],[4,3,8]]}"},
    };
    int honoured = 0;
    for (const char *const *route = BODY_ROUTES; *route != NULL; route++) {
        for (size_t i = 0; i < COUNT_OF(bodies); i++) {
            char *without = strdup(try_post(*route, bodies[i][1])->body);
            const http_reply *reply = try_post(*route, bodies[i][0]);
            require(reply->status / 100 == 4 ||
                        (reply->status == 200 && strcmp(reply->body, without) != 0),
                    "%s passes over the rules of %s", *route, bodies[i][0]);
            honoured += reply->status == 200;
            free(without);
        }
    }
    assert_true(honoured >= 10);
    assert_problem(try_post("/sudoku/transform?op=canonical", VARIANT), 422, "unsupported_rule",
                   "rules");
}

TEST(a_reply_with_rules_can_be_posted_to_the_next_route)
{
    static const char *const routes[] = {"/sudoku/solve", "/sudoku/explain", "/sudoku/rate"};
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        const http_reply *reply = http_post(routes[i], VARIANT);
        assert_json(reply->json, "rules.1.cells.0", "{\"row\":2,\"col\":1}");
        assert_json(http_post("/sudoku/solve", reply->body)->json, "solution_count", "1");
    }
    assert_json(http_post("/sudoku/solve", BLANK)->json, "rules", "[]");
}

TEST(givens_that_break_a_rule_are_a_conflict_that_names_it)
{
    const cJSON *reply = http_post("/sudoku/solve", body_of("21....3.........", RULES))->json;
    assert_json(reply, "status", "\"conflict\"");
    assert_json(reply, "conflicts", "[]");
    assert_int_equal(cJSON_GetArraySize(json_at(reply, "broken_rules")), 2);
    assert_json(reply, "broken_rules.0.rule", "0");
    assert_json(reply, "broken_rules.0.cells", "[{\"row\":1,\"col\":1},{\"row\":1,\"col\":2}]");
    assert_contains(text_at(reply, "broken_rules.0.text"), "the thermometer at r1c1");
    assert_json(reply, "broken_rules.1.rule", "3");

    reply =
        http_post("/sudoku/solve?lang=zh", body_of("1..............1", "[{'kind': 'diagonal'}]"))
            ->json;
    assert_json(reply, "conflicts.0.house.kind", "\"diagonal\"");
    assert_contains(text_at(reply, "broken_rules.0.text"), "对角线");
}

TEST(a_repeat_in_a_row_breaks_no_rule_that_allows_repeats)
{
    const char *rules = "[{'kind': 'non-consecutive'}, {'kind': 'all-xv-given'},"
                        " {'kind': 'sum', 'cells': ['r1c1', 'r1c2'], 'sum': 4}]";
    const cJSON *reply = http_post("/sudoku/solve", body_of("22..............", rules))->json;
    assert_json(reply, "status", "\"conflict\"");
    assert_json(reply, "broken_rules", "[]");
}

TEST(a_rule_that_no_grid_meets_is_not_malformed)
{
    const char *body = body_of(BLANK, "[{'kind': 'cage', 'cells': ['r1c1', 'r1c2'], 'sum': 2}]");
    const cJSON *reply = http_post("/sudoku/solve", body)->json;
    assert_json(reply, "status", "\"unsolvable\"");
    assert_json(reply, "broken_rules", "[]");
}

TEST(a_cage_of_more_cells_than_digits_has_no_solution)
{
    static const int cases[][2] = {{4, 5}, {9, 17}, {9, 81}, {16, 17}, {16, 256}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int size = cases[i][0];
        luoshu_buffer text = {0};
        for (int cell = 0; cell < size * size; cell++)
            luoshu_buffer_add_char(&text, '.');
        luoshu_buffer_printf(&text, "\ncage %d:", cases[i][1] * size / 2);
        for (int cell = 0; cell < cases[i][1]; cell++)
            luoshu_buffer_printf(&text, " r%dc%d", cell / size + 1, cell % size + 1);
        assert_json(http_post("/sudoku/solve", luoshu_buffer_text(&text))->json, "status",
                    "\"unsolvable\"");
        luoshu_buffer_free(&text);
    }
}

#define TWO_WAYS "..343412..434321"

TEST(a_misspelt_rule_is_refused_and_not_dropped)
{
    static const char *const texts[] = {
        TWO_WAYS "\ntermo: r1c1 r1c2",
        TWO_WAYS "\nwhite dot: r1c1 r1c2",
        TWO_WAYS "\ncgae 3: r1c1 r1c2",
        TWO_WAYS "\nthermo: r1c1 r1c2\nanti-knigt",
    };
    static const char *const batches[] = {
        "[{\"puzzle\": \"" TWO_WAYS "\", \"Rules\": " RULES "}]",
        "[{\"puzzle\": \"" TWO_WAYS "\", \"rule\": " RULES "}]",
        "puzzle,variant\n" TWO_WAYS ",diagonal",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_problem(try_post("/sudoku/solve", texts[i]), 422, "unsupported_rule", "Line");
    for (size_t i = 0; i < COUNT_OF(batches); i++)
        assert_json(http_post("/sudoku/batch/solve", batches[i])->json, "results.0.status",
                    "\"unreadable\"");
    assert_json(http_post("/sudoku/solve", TWO_WAYS "\nHint: r1c1")->json, "status",
                "\"multiple\"");
}

TEST(text_replies_keep_the_rules)
{
    assert_contains(http_post("/sudoku/explain?format=text", VARIANT)->body, "cage 6: r2c1 r3c1");
    const char *minimal = http_post("/sudoku/transform?op=minimize&format=text", VARIANT)->body;
    assert_json(http_post("/sudoku/solve", minimal)->json, "solution", SOLUTION);
}

TEST(removed_candidates_count_on_a_small_grid)
{
    assert_json(http_post("/sudoku/solve", TWO_WAYS ":111")->json, "solution",
                "\"2134341212434321\"");
}

TEST(a_mistake_names_the_rule_that_it_breaks)
{
    const char *body =
        "{\"puzzle\": \"" BLANK "\", \"entries\": \"......3........1\", \"rules\": " RULES "}";
    const cJSON *reply = http_post("/sudoku/check", body)->json;
    assert_json(reply, "mistakes.0.kind", "\"conflict\"");
    assert_json(reply, "mistakes.0.rules", "[3]");
    assert_json(reply, "mistakes.1.kind", "\"wrong_digit\"");
    assert_json(reply, "mistakes.1.rules", "[]");
}

#define TOP_ROW "['r1c1', 'r1c2', 'r1c3', 'r1c4']"

/* Each comes second, so that the index in the message is 1. */
static const char *const malformed[][2] = {
    {"7", "with a kind"},
    {"{'cells': ['r1c1']}", "with a kind"},
    {"{'kind': 'cage'}", "0 cells"},
    {"{'kind': 'cage', 'cells': 'r1c1'}", "cells"},
    {"{'kind': 'cage', 'cells': ['a1']}", "cells"},
    {"{'kind': 'cage', 'cells': ['r1c5']}", "off the grid"},
    {"{'kind': 'cage', 'cells': [{'row': 0, 'col': 1}]}", "off the grid"},
    {"{'kind': 'cage', 'cells': ['r1c1', 'r1c1']}", "twice"},
    {"{'kind': 'cage', 'cells': ['r1c1'], 'sum': -1}", "sum"},
    {"{'kind': 'cage', 'cells': ['r1c1'], 'sum': 1.5}", "sum"},
    {"{'kind': 'cage', 'cells': ['r1c1'], 'total': 1}", "total"},
    {"{'kind': 'sum', 'cells': ['r1c1']}", "sum"},
    {"{'kind': 'thermo', 'cells': ['r1c1', 'r1c2'], 'sum': 3}", "takes no sum"},
    {"{'kind': 'diagonal', 'cells': ['r1c1']}", "takes no cells"},
    {"{'kind': 'white-dot', 'cells': " TOP_ROW "}", "needs 2"},
    {"{'kind': 'whisper', 'cells': " TOP_ROW ", 'difference': 0}", "difference"},
    {"{'kind': 'quadruple', 'cells': " TOP_ROW ", 'digits': [5]}", "digits"},
    {"{'kind': 'quadruple', 'cells': " TOP_ROW "}", "digits"},
    {"{'kind': 'sandwich', 'cells': ['r1c1', 'r1c2', 'r1c3', 'r2c3'], 'sum': 2}", "one row"},
    {"{'kind': 'region', 'cells': " TOP_ROW "}", "tile"},
    {"{'kind': 'region', 'cells': ['r1c1']}", "needs 4"},
};

TEST(a_malformed_rule_is_refused_by_its_index)
{
    static const char *const routes[] = {"/sudoku/solve", "/sudoku/check",  "/sudoku/hint",
                                         "/sudoku/rate",  "/sudoku/render", "/sudoku/batch/solve"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        char rules[256], list[2100];
        snprintf(rules, sizeof rules, "[{'kind': 'anti-king'}, %s]", malformed[i][0]);
        for (size_t route = 0; route < COUNT_OF(routes); route++) {
            const http_reply *reply = try_post(routes[route], body_of(BLANK, rules));
            assert_problem(reply, 400, "bad_parameter", "rules[1]");
            assert_contains(text_at(reply->json, "detail"), malformed[i][1]);
        }
        snprintf(list, sizeof list, "[%s, \"1.....2..3.....4\"]", body_of(BLANK, rules));
        const cJSON *batch = http_post("/sudoku/batch/solve", list)->json;
        assert_json(batch, "results.0.status", "\"unreadable\"");
        assert_contains(text_at(batch, "results.0.detail"), "rules[1]");
        assert_json(batch, "results.1.status", "\"unique\"");
    }
    assert_problem(try_post("/sudoku/solve", body_of(BLANK, "{}")), 400, "bad_parameter", "rules");
    assert_problem(try_post("/sudoku/solve", body_of(BLANK, "[{'kind': 'fog'}]")), 422,
                   "unsupported_rule", "fog");
}

TEST(each_item_of_a_batch_has_its_own_rules_or_the_shared_ones)
{
    const char *list = "{\"rules\": " RULES ", \"puzzles\": [\"" BLANK "\", {\"puzzle\": \"" BLANK
                       "\", \"rules\": [{\"kind\": \"diagonal\"}]}, \"21..............\"]}";
    const cJSON *reply = http_post("/sudoku/batch/solve", list)->json;
    assert_json(reply, "results.0.solution", SOLUTION);
    assert_json(reply, "results.1.status", "\"multiple\"");
    assert_json(reply, "results.2.status", "\"conflict\"");

    reply = http_post("/sudoku/batch/rate", VARIANT "\n{\"puzzle\": \"" BLANK "\"}\n")->json;
    assert_json(reply, "results.0.rating", "null");
    assert_json(reply, "results.0.difficulty", "\"easy\"");
    assert_json(reply, "results.1.status", "\"multiple\"");
}

TEST(a_small_grid_gets_a_hint_in_words_for_a_child)
{
    static const char *const cases[][4] = {
        {"1.....2..3.....4", "en", "top left box", "for 2 is row 1, column 2"},
        {"1.....2..3.....4", "zh", "左上角的宫", "第1行第2列"},
        {"..3.1.56.32..542.32.645..12.45.4.1..", "en", "top left box", "for 1 is row 2, column 3"},
        {"..3.1.56.32..542.32.645..12.45.4.1..", "zh", "左上角的宫", "第2行第3列"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char path[64];
        snprintf(path, sizeof path, "/sudoku/hint?lang=%s", cases[i][1]);
        const cJSON *reply = http_post(path, cases[i][0])->json;
        assert_contains(text_at(reply, "step.nudges.0"), cases[i][2]);
        assert_contains(text_at(reply, "step.text"), cases[i][3]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_routes_that_solve_honour_rules),
        cmocka_unit_test(no_route_that_reads_a_body_passes_over_rules),
        cmocka_unit_test(a_reply_with_rules_can_be_posted_to_the_next_route),
        cmocka_unit_test(givens_that_break_a_rule_are_a_conflict_that_names_it),
        cmocka_unit_test(a_repeat_in_a_row_breaks_no_rule_that_allows_repeats),
        cmocka_unit_test(a_rule_that_no_grid_meets_is_not_malformed),
        cmocka_unit_test(a_cage_of_more_cells_than_digits_has_no_solution),
        cmocka_unit_test(a_misspelt_rule_is_refused_and_not_dropped),
        cmocka_unit_test(text_replies_keep_the_rules),
        cmocka_unit_test(removed_candidates_count_on_a_small_grid),
        cmocka_unit_test(a_mistake_names_the_rule_that_it_breaks),
        cmocka_unit_test(a_malformed_rule_is_refused_by_its_index),
        cmocka_unit_test(each_item_of_a_batch_has_its_own_rules_or_the_shared_ones),
        cmocka_unit_test(a_small_grid_gets_a_hint_in_words_for_a_child),
    };
    return cmocka_run_group_tests(tests, start_test_daemon, stop_test_daemon);
}
