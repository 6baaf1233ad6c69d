/*
 * Whether reading is linear. Every route that reads a body gets each awkward shape at one and ten
 * times a size, on loopback. The table has each route's worst ratio of the two times.
 */
#include "luoshu/budget.h"
#include "support/bodies.h"
#include "support/http.h"

enum { SMALL_BYTES = 100 * 1000, SCALE = 10, FEW_ROUNDS = 3, MANY_ROUNDS = 15, MOST_RATIO = 12 };

static double time_request(const char *path, const luoshu_buffer *body)
{
    double start = luoshu_now();
    const http_reply *reply =
        http_send((http_request){.path = path, .body = body->data, .is_unparsed = true});
    double seconds = luoshu_now() - start;
    require(reply->status == 200 || reply->status == 400 || reply->status == 422, "%s gives %ld",
            path, reply->status);
    return seconds;
}

typedef struct scaling {
    const char *shape;
    double seconds[2], ratio;
} scaling;

/* Ten small requests last as long as a large one, so a machine's changes of pace meet both alike.
 */
static double time_small_requests(const char *path, const luoshu_buffer *body)
{
    double seconds = 0;
    for (int i = 0; i < SCALE; i++)
        seconds += time_request(path, body);
    return seconds / SCALE;
}

static int by_ratio(const void *left, const void *right)
{
    double a = ((const scaling *)left)->ratio, b = ((const scaling *)right)->ratio;
    return (a > b) - (a < b);
}

/* The sizes take turns. Returns the round with the median ratio. */
static scaling measure(const char *path, const body_shape *shape, int count)
{
    luoshu_buffer small = shaped_body(shape, SMALL_BYTES);
    luoshu_buffer large = shaped_body(shape, SCALE * SMALL_BYTES);
    scaling rounds[MANY_ROUNDS];
    for (scaling *round = rounds; round < rounds + count; round++) {
        round->shape = shape->name;
        round->seconds[0] = time_small_requests(path, &small);
        round->seconds[1] = time_request(path, &large);
        round->ratio = round->seconds[1] / round->seconds[0];
    }
    luoshu_buffer_free(&small);
    luoshu_buffer_free(&large);
    qsort(rounds, (size_t)count, sizeof *rounds, by_ratio);
    return rounds[count / 2];
}

/* The worst of many rough figures is mostly noise, so one that looks high is measured at length. */
static scaling measure_closely(const char *path, const body_shape *shape)
{
    scaling rough = measure(path, shape, FEW_ROUNDS);
    return rough.ratio > SCALE + 1 ? measure(path, shape, MANY_ROUNDS) : rough;
}

int main(void)
{
    bool is_linear = true;
    start_test_daemon(NULL);
    puts("| Route | Worst shape | 100 kB, ms | 1 MB, ms | Ratio | Slowest shape | 1 MB, ms |\n"
         "|---|---|--:|--:|--:|---|--:|");
    for (const char *const *path = BODY_ROUTES; *path != NULL; path++) {
        scaling worst = {0}, slowest = {0};
        for (const body_shape *shape = AWKWARD_SHAPES; shape->name != NULL; shape++) {
            scaling found = measure_closely(*path, shape);
            worst = found.ratio > worst.ratio ? found : worst;
            slowest = found.seconds[1] > slowest.seconds[1] ? found : slowest;
        }
        printf("| `%s` | %s | %.2f | %.2f | %.1f | %s | %.0f |\n", *path, worst.shape,
               worst.seconds[0] * 1e3, worst.seconds[1] * 1e3, worst.ratio, slowest.shape,
               slowest.seconds[1] * 1e3);
        fflush(stdout);
        is_linear &= worst.ratio <= MOST_RATIO;
    }
    stop_test_daemon(NULL);
    return is_linear ? EXIT_SUCCESS : EXIT_FAILURE;
}
