/* The public 16×16 and 25×25 puzzles, each until a second solution is found or ruled out. */
#include "support/bench.h"
#include "support/corpus.h"
#include "support/sized.h"
#include "support/test.h"

static void time_set(const char *file, int size)
{
    corpus_lines set = corpus_read(file);
    double total = 0, worst = 0;
    int unique = 0;
    for (size_t i = 0; i < set.count; i++) {
        luoshu_grid puzzle = sized_from_numbers(size, set.lines[i]);
        luoshu_solved solved;
        double start = bench_cpu_seconds();
        assert_int_equal(luoshu_sudoku_solve(&puzzle, 2, NULL, &solved, NULL), LUOSHU_OK);
        double seconds = bench_cpu_seconds() - start;
        assert_true(solved.count > 0 && sized_solves(solved.solutions[0].cells, &puzzle));
        unique += solved.verdict == LUOSHU_UNIQUE;
        total += seconds;
        worst = seconds > worst ? seconds : worst;
    }
    printf("| %s | %zu | %d | %.0f | %.0f |\n", strchr(file, '/') + 1, set.count, unique,
           total / set.count * 1e3, worst * 1e3);
    corpus_free(&set);
}

int main(void)
{
    corpus_require();
    puts("| Set | Solved | Proved unique | Mean, ms | Worst, ms |\n|---|--:|--:|--:|--:|");
    time_set("sudoku/top44_16x16.txt", 16);
    time_set("sudoku/lloyd_25x25.txt", 25);
    return 0;
}
