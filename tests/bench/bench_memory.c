/*
 * For each route that can take more than a megabyte or so, 64 clients send at once the request that
 * takes the most. The service has its default settings and 1 GiB of address space, and must live.
 *
 *     bench_memory [PART OF A PATH]
 */
#include <sys/resource.h>

#include "macros.h"
#include "support/bodies.h"
#include "support/load.h"
#include "support/wire.h"

enum { CLIENTS = 64, MEGABYTE = 1000 * 1000 };

static const char *wanted = "";

/* Frees the body. */
static void measure(const char *path, const char *description, luoshu_buffer body)
{
    if (strstr(path, wanted) != NULL) {
        daemon_process daemon = daemon_start_capped(WORDS("--log-level=error"), RLIMIT_AS, 1 << 30);
        load_result result = load_run((load_plan){&daemon, path, &body, CLIENTS, 0});
        await_metric(&daemon, "luoshu_reserved_bytes", 0);
        printf("| `%s` | %s | %ld | %ld | %ld | %ld | %.0f |\n", path, description, result.answered,
               result.refused, result.busy, result.broken, daemon_peak_mebibytes(&daemon));
        fflush(stdout);
        http_release();
        daemon_stop(&daemon);
    }
    luoshu_buffer_free(&body);
}

static luoshu_buffer repeated(const char *head, const char *part, const char *tail, size_t bytes)
{
    return shaped_body(&(body_shape){"", head, part, "", tail}, bytes);
}

static void measure_squares(void)
{
    char long_number[1001] = "";
    memset(long_number, '7', sizeof long_number - 1);
    measure("/verify", "265×265, 600 prime fractions", prime_fraction_square(265));
    measure("/verify", "330×330 of 1e400", filled_square(330, "1e400", "1e400"));
    measure("/verify", "4096×4096 of 1, and a half", filled_square(4096, "1/2", "1"));
    measure("/verify", "a JSON list of a million", repeated("[", "1,", "1]", 2 * MEGABYTE));
    measure("/transform?op=complement,complement", "250×250, one cell of 1,000 digits",
            filled_square(250, long_number, "1"));
    measure("/render", "200×200 of 1e999", filled_square(200, "1e999", "1e999"));
    measure("/complete", "400×400 of 1e400", filled_square(400, "1e400", "1e400"));
    measure("/complete?numbers=any&class=ultramagic&timeout=2", "an empty 20×20",
            filled_square(20, long_number, "?"));
    static const char *const paths[] = {"/square/auto/200?format=svg&trace=true",
                                        "/square/auto/200?format=pdf&trace=true",
                                        "/square/auto/9?format=png&width=4096",
                                        "/square/random/1000?timeout=2",
                                        "/square/trimagic/1024",
                                        "/enumerate/4?class=semimagic",
                                        "/count/5?compute=true&timeout=1",
                                        "/estimate/6?timeout=1",
                                        "/puzzle/6/100?timeout=1"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        measure(paths[i], "", (luoshu_buffer){0});
}

static void measure_sudoku(void)
{
    for (const char *const *path = BODY_ROUTES; *path != NULL; path++)
        if (strstr(*path, "/sudoku/") != NULL)
            measure(*path, "a JSON list of 1 MB", repeated("[", "1,", "1]", MEGABYTE));
    for (const char *const *path =
             WORDS("/sudoku/explain?timeout=2", "/sudoku/steps?timeout=2", "/sudoku/rate?timeout=2",
                   "/sudoku/explain?path=short&timeout=2");
         *path != NULL; path++)
        measure(*path, "a hard puzzle", repeated(HARD_PUZZLE, "", "", 0));
    measure("/sudoku/solve?limit=1000000000&timeout=5", "an empty 25×25",
            repeated("", ".", "", 625));
    measure("/sudoku/batch/solve", "4 MB of unreadable lines",
            repeated(EASY_PUZZLE "\n", "1x\n", "", 4 * MEGABYTE));
    measure("/sudoku/generate/8?size=16&variant=jigsaw&timeout=1", "", (luoshu_buffer){0});
    measure("/sudoku/generate/8?min_rating=10&timeout=1", "", (luoshu_buffer){0});
}

static void measure_variants(void)
{
    luoshu_buffer head = repeated("", ".", "\n", 256);
    for (const char *const *path = WORDS("/sudoku/solve?timeout=2", "/sudoku/analyze?timeout=2",
                                         "/sudoku/render?format=pdf");
         *path != NULL; path++)
        measure(*path, "an empty 16×16 with 1,000 sums",
                repeated(head.data, "sum 40: r1c1 r2c5 r3c9 r4c13 r5c2\n", "", 34 * 1000));
    luoshu_buffer_free(&head);
    measure("/book", "1,000 easy puzzles",
            repeated("{\"sections\": [{\"count\": 1000, \"per_page\": 1, "
                     "\"sudoku\": {\"difficulty\": \"easy\"}}]}",
                     "", "", 0));
}

int main(int argc, char **argv)
{
    wanted = argc > 1 ? argv[1] : "";
    puts("| Request | Body | 200 | 4xx | 503 | Cut short | Peak MiB "
         "|\n|---|---|--:|--:|--:|--:|--:|");
    measure_squares();
    measure_sudoku();
    measure_variants();
    return EXIT_SUCCESS;
}
