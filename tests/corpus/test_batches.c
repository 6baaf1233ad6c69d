/* The public puzzle files, sent to the batch route as they are. */
#include <glob.h>

#include "support/corpus.h"
#include "support/http.h"

static const char *post_file(const char *route, const char *path)
{
    char *text = read_file(path, NULL);
    const http_reply *reply = try_post(route, text);
    require(reply->status == 200, "%s: %s", path, reply->body);
    free(text);
    return reply->body;
}

TEST(every_saved_form_of_a_puzzle_is_one_result_and_agrees_with_the_single_route)
{
    glob_t files;
    assert_int_equal(glob(corpus_path("sudoku/formats/*"), 0, NULL, &files), 0);
    char expected[128] = "";
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        const char *solution = strstr(post_file("/sudoku/solve", path), "\"solution\":\"");
        require(solution != NULL, "%s has no solution", path);
        solution += strlen("\"solution\":\"");
        if (i == 0)
            snprintf(expected, sizeof expected, "unique %.81s\n", solution);
        assert_memory_equal(solution, expected + strlen("unique "), 81);
        const char *results = post_file("/sudoku/batch/solve?format=text", path);
        require(strcmp(results, expected) == 0, "%s gives %s", path, results);
    }
    globfree(&files);
}

/* A line of the file names its status after the puzzle, or else is unique. */
static void check_statuses(const char *file)
{
    corpus_lines set = corpus_read(file);
    const char *result = post_file("/sudoku/batch/solve?format=text&timeout=60", corpus_path(file));
    for (size_t i = 0; i < set.count; i++) {
        char expected[16] = "unique";
        sscanf(set.lines[i] + 81, " %15[a-z]", expected);
        require(strncmp(result, expected, strlen(expected)) == 0, "%s gives %.20s", set.lines[i],
                result);
        result += strcspn(result, "\n") + 1;
    }
    assert_string_equal(result, "");
    corpus_free(&set);
}

TEST(every_line_of_a_set_gets_its_status)
{
    check_statuses("sudoku/17_clue.txt");
    check_statuses("sudoku/rated.txt");
    check_statuses("sudoku/statuses.txt");
    check_statuses("sudoku/traps.txt");
}

int main(void)
{
    corpus_require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_saved_form_of_a_puzzle_is_one_result_and_agrees_with_the_single_route),
        cmocka_unit_test(every_line_of_a_set_gets_its_status),
    };
    return cmocka_run_group_tests(tests, start_test_daemon, stop_test_daemon);
}
