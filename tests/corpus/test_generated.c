/* Generated puzzles in bulk, with qqwing as the judge of uniqueness where it is installed. */
#include <unistd.h>

#include "support/recipes.h"
#include "support/test.h"
#include "support/thorough.h"

typedef struct line {
    char text[81 + 1];
} line;

static int compare_lines(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(line));
}

/* Returns how many qqwing calls unique, or -1 if there is no qqwing. */
static int unique_by_qqwing(const line *lines, int count)
{
    char path[] = "/tmp/luoshu-generated-XXXXXX", command[128], reply[128];
    FILE *file = fdopen(mkstemp(path), "w");
    require(file != NULL && fwrite(lines, sizeof *lines, count, file) == (size_t)count, "no file");
    fclose(file);
    snprintf(command, sizeof command, "qqwing --solve --count-solutions --nosolution <%s", path);
    FILE *replies = popen(command, "r"); /* NOLINT(cert-env33-c): the command is our own */
    require(replies != NULL, "no shell");
    int unique = 0;
    while (fgets(reply, sizeof reply, replies) != NULL)
        unique += strstr(reply, "is unique") != NULL;
    int status = pclose(replies);
    unlink(path);
    return WEXITSTATUS(status) == 127 ? -1 : unique;
}

static void make_lines(luoshu_difficulty difficulty, line *lines, int count)
{
    luoshu_sudoku_recipe recipe = {"bulk", 9, LUOSHU_SYMMETRY_ROTATE180, true,
                                   .difficulty = difficulty};
    for (int i = 0; i < count; i++) {
        luoshu_sudoku_puzzle puzzle = puzzle_of_recipe(&recipe, i);
        require_true_rating(&puzzle);
        assert_int_equal(puzzle.difficulty, difficulty);
        for (int cell = 0; cell < 81; cell++)
            lines[i].text[cell] = luoshu_digit_char(puzzle.givens.cells[cell]);
        lines[i].text[81] = '\n';
    }
}

TEST(each_difficulty_is_distinct_unique_and_in_its_band)
{
    int each = is_thorough() ? 1000 : 200, count = each * (LUOSHU_EXTREME + 1);
    line *lines = allocate(count, sizeof *lines);
    for (int level = LUOSHU_EASY; level <= LUOSHU_EXTREME; level++)
        make_lines(level, lines + level * each, each);
    qsort(lines, count, sizeof *lines, compare_lines);
    for (int i = 1; i < count; i++)
        assert_int_not_equal(compare_lines(&lines[i - 1], &lines[i]), 0);
    int unique = unique_by_qqwing(lines, count);
    free(lines);
    if (unique < 0)
        skip();
    assert_int_equal(unique, count);
}

TEST(each_classic_technique_is_delivered_on_ten_seeds)
{
    luoshu_technique_set wanted =
        luoshu_techniques_classic() & ~luoshu_techniques_of(technique_named("guess"));
    luoshu_sudoku_recipe recipe = {.size = 9, .symmetry = LUOSHU_SYMMETRY_ROTATE180};
    int techniques = 0;
    for (size_t i = 0; (recipe.technique = luoshu_technique_at(i)) != NULL; i++) {
        if (!(wanted & luoshu_techniques_of(recipe.technique)))
            continue;
        for (char seed[] = "0"; *seed <= '9'; ++*seed) {
            recipe.seed = seed;
            luoshu_sudoku_puzzle puzzle = puzzle_of_recipe(&recipe, 0);
            require_true_rating(&puzzle);
            require(explanation_uses(&puzzle, recipe.technique), "no %s with seed %s",
                    luoshu_technique_id(recipe.technique), seed);
        }
        techniques++;
    }
    assert_int_equal(techniques, 22);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_difficulty_is_distinct_unique_and_in_its_band),
        cmocka_unit_test(each_classic_technique_is_delivered_on_ten_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
