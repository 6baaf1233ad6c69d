/*
 * Generating, the rating included, on one thread.
 *
 *     bench_generate ['command']
 *
 * The command is a peer that makes as many puzzles as a last argument says, such as
 * 'qqwing --generate'.
 */
#include "support/bench.h"
#include "support/recipes.h"
#include "support/test.h"

enum { PEER_PUZZLES = 200, SEEDS = 10 };

typedef struct timing {
    double each, worst;
    int hardest; /* the puzzles whose hardest step is the recipe's technique */
} timing;

static bool is_hardest(const luoshu_sudoku_puzzle *puzzle, const luoshu_technique *technique)
{
    luoshu_technique_set used = techniques_explaining(puzzle);
    const luoshu_technique *hardest = NULL, *next;
    for (size_t i = 0; (next = luoshu_technique_at(i)) != NULL; i++)
        hardest = used & luoshu_techniques_of(next) ? next : hardest;
    return hardest == technique;
}

static timing time_recipe(luoshu_sudoku_recipe recipe, int count)
{
    timing sum = {0};
    recipe.seed = "bench";
    for (int number = 0; number < count; number++) {
        double start = bench_cpu_seconds();
        luoshu_sudoku_puzzle puzzle = puzzle_of_recipe(&recipe, number);
        double seconds = bench_cpu_seconds() - start;
        sum.each += seconds / count;
        sum.worst = seconds > sum.worst ? seconds : sum.worst;
        sum.hardest += recipe.technique != NULL && is_hardest(&puzzle, recipe.technique);
    }
    return sum;
}

static void print_row(const char *options, luoshu_sudoku_recipe recipe, int count, double peer_each)
{
    timing sum = time_recipe(recipe, count);
    printf("| %s | %.0f | %.1f | ", options, 1 / sum.each, sum.worst * 1e3);
    if (peer_each > 0 && recipe.size == 9)
        printf("%.1f× ", peer_each / sum.each);
    puts("|");
    fflush(stdout);
}

static void print_kinds(double peer_each)
{
    static const int counts[] = {5000, 2000, 1000, 300, 200};
    const luoshu_sudoku_recipe usual = {.size = 9, .symmetry = LUOSHU_SYMMETRY_ROTATE180};
    char options[32];
    puts("| Options | Puzzles a second | Slowest, ms | Against the peer |\n|---|--:|--:|--:|");
    if (peer_each > 0)
        printf("| the peer | %.0f | | 1× |\n", 1 / peer_each);
    print_row("none", usual, 2000, peer_each);
    print_row("symmetry=none", (luoshu_sudoku_recipe){.size = 9}, 2000, peer_each);
    for (int level = LUOSHU_EASY; level <= LUOSHU_EXTREME; level++) {
        luoshu_sudoku_recipe recipe = usual;
        recipe.has_difficulty = true;
        recipe.difficulty = level;
        snprintf(options, sizeof options, "difficulty=%s", luoshu_difficulty_name(level));
        print_row(options, recipe, counts[level], peer_each);
    }
    print_row("size=6", (luoshu_sudoku_recipe){.size = 6, .symmetry = usual.symmetry}, 1000, 0);
    print_row("size=16", (luoshu_sudoku_recipe){.size = 16, .symmetry = usual.symmetry}, 20, 0);
}

static void print_techniques(void)
{
    luoshu_sudoku_recipe recipe = {.size = 9, .symmetry = LUOSHU_SYMMETRY_ROTATE180};
    puts("\n| Technique | Mean, ms | Slowest of 10, ms | It is the hardest step in |\n"
         "|---|--:|--:|--:|");
    for (size_t i = 0; (recipe.technique = luoshu_technique_at(i)) != NULL; i++) {
        if (!(luoshu_techniques_classic() & luoshu_techniques_of(recipe.technique)) ||
            recipe.technique == technique_named("guess"))
            continue;
        timing sum = time_recipe(recipe, SEEDS);
        printf("| %s | %.1f | %.1f | %d |\n", luoshu_technique_id(recipe.technique), sum.each * 1e3,
               sum.worst * 1e3, sum.hardest);
    }
}

int main(int argc, char **argv)
{
    double peer_each = 0;
    if (argc > 1) {
        char command[1024];
        snprintf(command, sizeof command, "%s %d", argv[1], PEER_PUZZLES);
        peer_each = bench_peer_seconds(command, NULL, 0) / PEER_PUZZLES;
    }
    print_kinds(peer_each);
    print_techniques();
    return 0;
}
