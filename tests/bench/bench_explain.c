/*
 * Whole explanations, English sentences included, on one thread.
 *
 *     bench_explain ['command']
 *
 * The command is a peer that explains the puzzles on its standard input, one a line.
 */
#include "luoshu/logic.h"
#include "support/bench.h"
#include "support/corpus.h"
#include "support/minimal.h"
#include "support/test.h"

typedef struct timing {
    double total, worst;
    size_t unguessed;
} timing;

static void time_one(const luoshu_grid *puzzle, timing *sum)
{
    luoshu_board board = board_of_givens(puzzle);
    luoshu_explanation path;
    luoshu_buffer text = {0};
    double start = bench_cpu_seconds();
    luoshu_status status =
        luoshu_sudoku_explain(&board, luoshu_techniques_all(), NULL, &path, NULL);
    require(status == LUOSHU_OK && path.solved, "a puzzle was not explained");
    for (size_t i = 0; i < path.steps.count; i++)
        luoshu_step_write(path.steps.items[i], LUOSHU_ENGLISH, &text);
    luoshu_steps_free(&path.steps);
    luoshu_buffer_free(&text);

    double seconds = bench_cpu_seconds() - start;
    sum->total += seconds;
    sum->worst = seconds > sum->worst ? seconds : sum->worst;
    sum->unguessed += path.guesses == 0;
}

static void time_set(const char *file, size_t count, const char *peer)
{
    luoshu_grid *puzzles = bench_puzzles(file, count);
    timing sum = {0};
    for (size_t i = 0; i < count; i++)
        time_one(&puzzles[i], &sum);
    printf("| %s | %zu | %zu | %.1f | %.1f | ", strchr(file, '/') + 1, count, sum.unguessed,
           count / sum.total, sum.worst * 1e3);
    double theirs = peer != NULL ? bench_peer_seconds(peer, puzzles, count) : 0;
    if (theirs > 0)
        printf("%.1f | %.0f× |\n", count / theirs, theirs / sum.total);
    else
        puts("| |");
    fflush(stdout);
    free(puzzles);
}

int main(int argc, char **argv)
{
    corpus_require();
    puts("| Set | Puzzles | With no guess | A second | Slowest, ms | Peer, a second | Ratio |\n"
         "|---|--:|--:|--:|--:|--:|--:|");
    time_set("sudoku/rated.txt", 500, argc > 1 ? argv[1] : NULL);
    time_set("sudoku/17_clue.txt", 5000, NULL);
    time_set("sudoku/top1465.txt", 300, NULL);
    time_set("sudoku/hardest_1106.txt", 5, NULL);
    return 0;
}
