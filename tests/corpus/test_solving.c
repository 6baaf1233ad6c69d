/* /sudoku/solve on the public puzzle sets and file formats. */
#include <dirent.h>

#include "support/corpus.h"
#include "support/grids.h"
#include "support/http.h"

enum { PERMUTATIONS = 200 };

static void expect_status(const luoshu_grid *puzzle, const char *status)
{
    luoshu_buffer text = {0};
    luoshu_grid_write(puzzle, &text);
    const cJSON *reply = http_post("/sudoku/solve", luoshu_buffer_text(&text))->json;
    require(strcmp(json_at(reply, "status")->valuestring, status) == 0, "%s is not %s", text.data,
            status);
    luoshu_buffer_free(&text);

    static const char *const fields[] = {"solution", "other_solution"};
    int solutions = strcmp(status, "multiple") == 0 ? 2 : strcmp(status, "unique") == 0;
    for (int i = 0; i < solutions; i++) {
        luoshu_grid solution = grid_from(json_at(reply, fields[i])->valuestring);
        assert_true(grid_solves(&solution, puzzle));
    }
}

/* A line's status is the word after its puzzle, and "unique" if there is none. */
static void check_set(const char *name, size_t count, int permutations)
{
    corpus_lines set = corpus_read(name);
    random_state random = random_from_seed(name, 0);
    assert_int_equal(set.count, count);
    for (size_t i = 0; i < set.count; i++) {
        char status[16] = "unique";
        sscanf(set.lines[i] + 81, "%15s", status);
        luoshu_grid puzzle = grid_from(set.lines[i]);
        for (int round = 0; round <= permutations; round++) {
            expect_status(&puzzle, status);
            if (round < permutations)
                puzzle = grid_shuffled(&puzzle, &random);
        }
    }
    corpus_free(&set);
}

TEST(every_published_puzzle_is_proved_unique)
{
    check_set("sudoku/17_clue.txt", 49158, 0);
    check_set("sudoku/top1465.txt", 1465, 0);
    check_set("sudoku/hardest_1106.txt", 375, 0);
}

TEST(damaged_puzzles_and_traps_get_their_statuses)
{
    check_set("sudoku/statuses.txt", 2000, 0);
    check_set("sudoku/traps.txt", 9, PERMUTATIONS);
}

/* Every file in the folder is one puzzle, so all must agree with the plainest. */
TEST(every_file_format_gives_the_same_solution)
{
    char *plain = read_file(corpus_path("sudoku/formats/line_dot.txt"), NULL);
    luoshu_grid puzzle = grid_from(plain);
    free(plain);
    DIR *folder = opendir(corpus_path("sudoku/formats"));
    require(folder != NULL, "no folder of formats");
    int files = 0;
    for (struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (entry->d_name[0] == '.')
            continue;
        char name[512];
        snprintf(name, sizeof name, "sudoku/formats/%s", entry->d_name);
        char *text = read_file(corpus_path(name), NULL);
        const http_reply *reply = try_post("/sudoku/solve", text);
        free(text);
        require(strstr(reply->body, "\"unique\"") != NULL, "%s: %s", name, reply->body);
        luoshu_grid solution = grid_from(json_at(reply->json, "solution")->valuestring);
        assert_true(grid_solves(&solution, &puzzle));
        files++;
    }
    closedir(folder);
    assert_int_equal(files, 36);
}

int main(void)
{
    corpus_require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_published_puzzle_is_proved_unique),
        cmocka_unit_test(damaged_puzzles_and_traps_get_their_statuses),
        cmocka_unit_test(every_file_format_gives_the_same_solution),
    };
    return cmocka_run_group_tests(tests, start_test_daemon, stop_test_daemon);
}
