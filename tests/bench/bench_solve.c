/* One puzzle at a time against qqwing, and the worst times on grids that stall other solvers. */
#include "support/bench.h"
#include "support/corpus.h"
#include "support/grids.h"
#include "support/test.h"

enum { PASSES = 10, PERMUTATIONS = 200 };

static double seconds_to_solve(const luoshu_grid *puzzle, const char *verdict)
{
    luoshu_solved solved;
    double start = bench_cpu_seconds();
    luoshu_sudoku_solve(puzzle, 2, NULL, &solved, NULL);
    double seconds = bench_cpu_seconds() - start;
    assert_string_equal(luoshu_verdict_name(solved.verdict), verdict);
    return seconds;
}

static void compare_with_qqwing(const char *file, size_t count)
{
    luoshu_grid *puzzles = bench_puzzles(file, count);
    double start = bench_cpu_seconds();
    for (size_t i = 0; i < PASSES * count; i++) {
        luoshu_solved solved;
        luoshu_sudoku_solve(&puzzles[i % count], 2, NULL, &solved, NULL);
        require(solved.verdict == LUOSHU_UNIQUE, "a puzzle of %s is not unique", file);
    }
    double ours = (bench_cpu_seconds() - start) / PASSES;
    double theirs =
        bench_peer_seconds("qqwing --solve --count-solutions --one-line", puzzles, count);
    printf("| %s | %.0f | ", strchr(file, '/') + 1, count / ours);
    if (theirs > 0)
        printf("%.0f | %.0f× |\n", count / theirs, theirs / ours);
    else
        puts("not installed | |");
    free(puzzles);
}

static void time_traps(void)
{
    corpus_lines traps = corpus_read("sudoku/traps.txt");
    random_state random = random_from_seed("traps", 0);
    for (size_t i = 0; i < traps.count; i++) {
        char verdict[16], name[64];
        sscanf(traps.lines[i] + 81, "%15s %63s", verdict, name);
        luoshu_grid trap = grid_from(traps.lines[i]);
        double worst = seconds_to_solve(&trap, verdict);
        for (int round = 0; round < PERMUTATIONS; round++) {
            luoshu_grid copy = grid_shuffled(&trap, &random);
            double seconds = seconds_to_solve(&copy, verdict);
            worst = seconds > worst ? seconds : worst;
        }
        printf("| %s | %s | %.2f |\n", name, verdict, worst * 1e3);
    }
    corpus_free(&traps);
}

int main(void)
{
    corpus_require();
    puts("| Set | Luoshu, puzzles a second | qqwing | Ratio |\n|---|--:|--:|--:|");
    compare_with_qqwing("sudoku/17_clue.txt", 5000);
    compare_with_qqwing("sudoku/top1465.txt", 1465);
    printf("\n| Trap | Status | Worst of %d permutations, ms |\n|---|---|--:|\n", PERMUTATIONS);
    time_traps();
    return 0;
}
