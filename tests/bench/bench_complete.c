/*
 * How many random squares of orders 5 to 10, with 10 to 70% of their cells kept, are completed
 * within a second of CPU time each. The shares kept are spread evenly over that range.
 *
 *     bench_complete [squares of each order] [seed]
 */
#include "support/bench.h"
#include "support/partial.h"
#include "support/test.h"

typedef struct tally {
    int squares, in_time, settled;
    double seconds;
} tally;

static bool is_in_time(void *end, double deadline)
{
    (void)deadline;
    return bench_cpu_seconds() < *(const double *)end;
}

static void measure(int n, int kept, random_state *random, tally *sum)
{
    int64_t givens[100];
    luoshu_matrix *given;
    partial_square("random", n, kept, random, givens);
    require(luoshu_matrix_from_integers(n, givens, &given, NULL) == LUOSHU_OK, "no memory");

    double start = bench_cpu_seconds(), end = start + 1;
    luoshu_host clock = {.may_continue = is_in_time, .context = &end};
    luoshu_rules rules = {.numbers = "normal", .seed = "luoshu"};
    luoshu_completion completion;
    luoshu_status status =
        luoshu_complete(given, &rules, &(luoshu_budget){.host = &clock}, &completion, NULL);
    sum->seconds += bench_cpu_seconds() - start;
    sum->squares++;
    if (status == LUOSHU_OK) {
        assert_completes(&completion, givens, LUOSHU_NORMAL);
        sum->in_time++;
        sum->settled += completion.outcome != LUOSHU_SOME_COMPLETION;
    }
    luoshu_completion_free(&completion);
    luoshu_matrix_free(given);
}

static void print_row(const char *orders, tally sum)
{
    printf("| %s | %d | %.2f%% | %.2f%% | %.1f |\n", orders, sum.squares,
           100.0 * sum.in_time / sum.squares, 100.0 * sum.settled / sum.squares,
           1000 * sum.seconds / sum.squares);
}

int main(int argc, char **argv)
{
    int each = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 183;
    require(each > 0, "usage: bench_complete [squares of each order] [seed]");
    random_state random = random_from_seed(argc > 2 ? argv[2] : "complete", 0);
    tally all = {0};
    puts("| Order | Squares | Completed within 1 s | With uniqueness settled | Mean, ms "
         "|\n|---|--:|--:|--:|--:|");
    for (int n = 5; n <= 10; n++) {
        tally sum = {0};
        for (int i = 0; i < each; i++)
            measure(n, (n * n * (10 + i * 61 / each) + 50) / 100, &random, &sum);
        char order[16];
        snprintf(order, sizeof order, "%d", n);
        print_row(order, sum);
        all = (tally){all.squares + sum.squares, all.in_time + sum.in_time,
                      all.settled + sum.settled, all.seconds + sum.seconds};
    }
    print_row("all", all);
    return 0;
}
