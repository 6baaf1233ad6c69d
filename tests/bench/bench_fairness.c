/*
 * How long /healthz takes while 400 other clients repeat one request, on loopback with no cache.
 * The requests that harm most take about as long as a try on the connection's thread may.
 *
 *     bench_fairness [PART OF A PATH]
 */
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "luoshu/budget.h"
#include "macros.h"
#include "support/bodies.h"
#include "support/load.h"
#include "support/wire.h"

/* A load lasts for some hundreds of probes, or else their p99 would be just the slowest. */
enum { CLIENTS = 400, SECONDS = 5, MOST_PROBES = 4096, MOST_MILLISECONDS = 100 };

#define DURER "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1"

static const struct {
    const char *path, *body;
    size_t bytes; /* to which the body is repeated */
} requests[] = {
    {"/methods", "", 0},
    {"/square/auto/200?format=svg", "", 0},
    {"/square/auto/2000", "", 0},
    {"/square/random/30", "", 0},
    {"/square/bimagic/16", "", 0},
    {"/square/siamese/15?steps=true&format=svg", "", 0},
    {"/constant/5", "", 0},
    {"/verify", DURER, 1},
    {"/verify", "1e300 1e300 1e300\n", 54},
    {"/transform?op=complement", DURER, 1},
    {"/complete", "? ? ? ? ? ?\n", 72},
    {"/puzzle/5", "", 0},
    {"/puzzle/4/100", "", 0},
    {"/famous", "", 0},
    {"/famous/franklin-16?format=svg", "", 0},
    {"/render?style=dots", DURER, 1},
    {"/render?format=png", DURER, 1},
    {"/count/4?class=semimagic", "", 0},
    {"/count/5?compute=true", "", 0},
    {"/enumerate/4", "", 0},
    {"/estimate/6", "", 0},
    {"/sudoku/solve", "-\n", 16000},
    {"/sudoku/solve", "-\n", 3000},
    {"/sudoku/solve", ".", 3000},
    {"/sudoku/solve", ".", 625},
    {"/sudoku/solve", EASY_PUZZLE "\nanti-king\ncage 12: r1c2 r1c3 r2c3\n", 1},
    {"/sudoku/check", ".", 256},
    {"/sudoku/hint", HARD_PUZZLE, 1},
    {"/sudoku/steps", EASY_PUZZLE, 1},
    {"/sudoku/explain", EASY_PUZZLE, 1},
    {"/sudoku/explain?path=short", HARD_PUZZLE, 1},
    {"/sudoku/analyze", HARD_PUZZLE, 1},
    {"/sudoku/transform?op=canonical", HARD_PUZZLE, 1},
    {"/sudoku/convert?to=fpuzzles", HARD_PUZZLE, 1},
    {"/sudoku/techniques", "", 0},
    {"/sudoku/rules", "", 0},
    {"/sudoku/rate", HARD_PUZZLE, 1},
    {"/sudoku/generate?size=16", "", 0},
    {"/sudoku/generate?variant=killer", "", 0},
    {"/sudoku/generate/100", "", 0},
    {"/sudoku/batch/solve", HARD_PUZZLE "\n", 3000},
    {"/sudoku/batch/rate", EASY_PUZZLE "\n", 3000},
    {"/sudoku/batch/canonical", HARD_PUZZLE "\n", 3000},
    {"/sudoku/render?marks=true", ".", 625},
    {"/sudoku/render?format=pdf", EASY_PUZZLE, 1},
    {"/book", "{\"sections\": [{\"sudoku\": {}}]}", 1},
    {"/formats", "", 0},
    {"/metrics", "", 0},
    {"/openapi.yaml", "", 0},
    {"/assets/swagger/swagger-ui-bundle.js", "", 0},
};

typedef struct prober {
    int connection, count;
    atomic_bool must_stop;
    double seconds[MOST_PROBES];
} prober;

static void *keep_probing(void *context)
{
    prober *probes = context;
    for (; !probes->must_stop && probes->count < MOST_PROBES; usleep(2000)) {
        double start = luoshu_now();
        require(wire_send(probes->connection, WIRE_GET("/healthz")), "cannot probe");
        wire_expect(probes->connection, "\"ok\"", "}\n");
        probes->seconds[probes->count++] = luoshu_now() - start;
    }
    return NULL;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Returns the p99 in milliseconds. */
static double measure(const char *path, const luoshu_buffer *body)
{
    daemon_process daemon =
        daemon_start(WORDS("--log-level=error", "--max-cache=0", "--grace-period=0"));
    prober probes = {.connection = daemon_connect(&daemon)};
    pthread_t thread;
    require(pthread_create(&thread, NULL, keep_probing, &probes) == 0, "no thread");
    load_result result = load_run((load_plan){&daemon, path, body, CLIENTS, SECONDS});
    probes.must_stop = true;
    pthread_join(thread, NULL);
    close(probes.connection);
    daemon_stop(&daemon);

    qsort(probes.seconds, (size_t)probes.count, sizeof(double), compare_doubles);
    double p99 = probes.seconds[probes.count * 99 / 100] * 1e3;
    printf("| `%s` | %zu | %ld | %ld | %.1f | %.1f |\n", path, body->length,
           result.answered + result.refused, result.busy, probes.seconds[probes.count / 2] * 1e3,
           p99);
    fflush(stdout);
    return p99;
}

int main(int argc, char **argv)
{
    bool is_fair = true;
    puts("| The others' request | Body, bytes | Answered | 503 | p50, ms | p99, ms |\n"
         "|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        luoshu_buffer body = {0};
        while (body.length < requests[i].bytes)
            luoshu_buffer_add_text(&body, requests[i].body);
        if (argc == 1 || strstr(requests[i].path, argv[1]) != NULL)
            is_fair &= measure(requests[i].path, &body) < MOST_MILLISECONDS;
        luoshu_buffer_free(&body);
    }
    return is_fair ? EXIT_SUCCESS : EXIT_FAILURE;
}
