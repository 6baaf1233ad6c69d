/*
 * Whether reading is linear. Every route that reads a body gets each awkward shape at one and ten
 * times a size, on loopback. The table has each route's worst ratio of the two times.
 */
#include <math.h>

#include "luoshu/budget.h"
#include "support/bodies.h"
#include "support/http.h"

enum { SMALL_BYTES = 100 * 1000, SCALE = 10, ROUNDS = 3, MOST_RATIO = 12 };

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

/* The sizes take turns, and each has its best round. */
static scaling measure(const char *path, const body_shape *shape)
{
    luoshu_buffer small = shaped_body(shape, SMALL_BYTES);
    luoshu_buffer large = shaped_body(shape, SCALE * SMALL_BYTES);
    scaling found = {shape->name, {INFINITY, INFINITY}, 0};
    for (int round = 0; round < ROUNDS; round++) {
        found.seconds[0] = fmin(found.seconds[0], time_small_requests(path, &small));
        found.seconds[1] = fmin(found.seconds[1], time_request(path, &large));
    }
    found.ratio = found.seconds[1] / found.seconds[0];
    luoshu_buffer_free(&small);
    luoshu_buffer_free(&large);
    return found;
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
            scaling found = measure(*path, shape);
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
