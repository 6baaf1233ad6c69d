/* Slow clients, scarce memory, and stops that lose nothing. */
#include <signal.h>
#include <unistd.h>

#include "support/wire.h"

#define DROPPED "luoshu_slow_clients_dropped_total"

/* Sends a byte every so often, so that the connection is never silent, until it is closed. */
static void drip_until_dropped(int *connections, int count)
{
    for (int round = 0, open = count; open > 0; round++) {
        require(round < 1000, "%d connections are still open", open);
        usleep(100000);
        for (int i = 0; i < count; i++)
            if (connections[i] >= 0 && !wire_send(connections[i], "1")) {
                close(connections[i]);
                connections[i] = -1;
                open--;
            }
    }
}

TEST(a_sender_that_drips_is_dropped_wherever_it_is)
{
    daemon_process daemon = daemon_start(WORDS("--idle-timeout=1"));
    int connections[] = {
        wire_start(&daemon, "GET /constant/"),
        wire_start(&daemon, "GET /healthz HTTP/1.1\r\nX-Slow: "),
        wire_start(&daemon, WIRE_POST("/verify", 100000)),
    };
    drip_until_dropped(connections, COUNT_OF(connections));
    await_metric(&daemon, "luoshu_reserved_bytes", 0);
    http_release();
    daemon_stop(&daemon);
}

TEST(waiting_for_the_service_is_not_lagging)
{
    daemon_process daemon = daemon_start(WORDS("--idle-timeout=1", "--threads=1"));
    int connection = wire_start(&daemon, WIRE_GET(ENDLESS_COUNT "&timeout=2.1"));
    wire_expect(connection, "HTTP/1.1", "}\n");
    assert_true(daemon_metric(&daemon, DROPPED) == 0);
    close(connection);
    http_release();
    daemon_stop(&daemon);
}

TEST(slow_clients_cannot_keep_the_queue_or_the_connections)
{
    daemon_process queue = daemon_start(WORDS("--max-queue=1", "--idle-timeout=30"));
    daemon_process door =
        daemon_start(WORDS("--max-connections=8", "--threads=1", "--idle-timeout=30"));
    int slow[9];
    for (size_t i = 0; i < COUNT_OF(slow); i++)
        slow[i] = i == 0 ? wire_start(&queue, WIRE_GET("/square/auto/10000"))
                         : wire_start(&door, "GET /healthz HTTP/1.1\r\nX-Slow: ");
    assert_true(daemon_metric(&door, DROPPED) > 0);
    await_metric(&queue, DROPPED, 1);
    await_metric(&queue, "luoshu_queue_depth", 0);
    assert_int_equal(
        http_send((http_request){.daemon = &queue, .path = "/square/auto/300"})->status, 200);
    for (size_t i = 0; i < COUNT_OF(slow); i++)
        close(slow[i]);
    http_release();
    daemon_stop(&queue);
    daemon_stop(&door);
}

TEST(a_square_is_charged_for_its_cells_and_not_just_its_text)
{
    /* 2 MB of text, which the verifier holds as 8 MB. */
    enum { ORDER = 1000 };
    char *ones = allocate(2 * ORDER * ORDER + 1, 1);
    for (int cell = 0; cell < ORDER * ORDER; cell++) {
        ones[2 * cell] = '1';
        ones[2 * cell + 1] = (cell + 1) % ORDER == 0 ? '\n' : ' ';
    }
    daemon_process daemon = daemon_start(WORDS("--max-memory=8M"));
    assert_problem(http_send((http_request){.daemon = &daemon, .path = "/verify", .body = ones}),
                   503, "busy", "--max-memory");
    await_metric(&daemon, "luoshu_refusals_total{route=\"/verify\",reason=\"memory_full\"}", 1);
    await_metric(&daemon, "luoshu_reserved_bytes", 0);
    free(ones);
    http_release();
    daemon_stop(&daemon);
}

#define EASY "2...8.3...6..7..84.3.5..2.9...1.54.8.........4.27.6...3.1..7.4.72..4..6...4.1...3"
#define HARD ".4...56....3....1....1....965.........1.4...79.....8...2.7........8.693.....3...2"

TEST(a_long_search_is_charged_and_a_short_one_is_not)
{
    char empty[25 * 25 + 1] = "";
    memset(empty, '.', sizeof empty - 1);
    const char *const heavy[][2] = {
        {"/sudoku/rate", HARD},       {"/sudoku/explain", HARD},
        {"/sudoku/steps", HARD},      {"/sudoku/hint?techniques=nested-forcing-net", HARD},
        {"/sudoku/batch/rate", HARD}, {"/sudoku/solve?limit=1000000000", empty},
        {"/sudoku/check", empty},     {"/sudoku/batch/solve", empty},
    };
    daemon_process daemon = daemon_start(WORDS("--max-memory=4M"));
    for (size_t i = 0; i < COUNT_OF(heavy); i++) {
        const http_reply *reply =
            http_send((http_request){.daemon = &daemon, .path = heavy[i][0], .body = heavy[i][1]});
        require(reply->status == 503, "%s gives %ld", heavy[i][0], reply->status);
        assert_problem(reply, 503, "busy", "--max-memory");
    }
    for (const char *const *path = WORDS("/sudoku/rate", "/sudoku/explain", "/sudoku/hint",
                                         "/sudoku/check", "/sudoku/batch/solve");
         *path != NULL; path++)
        assert_int_equal(
            http_send((http_request){.daemon = &daemon, .path = *path, .body = EASY})->status, 200);
    await_metric(&daemon, "luoshu_refusals_total{route=\"/sudoku/rate\",reason=\"memory_full\"}",
                 1);
    await_metric(&daemon, "luoshu_reserved_bytes", 0);
    http_release();
    daemon_stop(&daemon);
}

TEST(a_search_that_goes_on_is_charged_again)
{
    char empty[16 * 16 + 1] = "";
    memset(empty, '.', sizeof empty - 1);
    /* There is room for its job and for one instalment of 3 MB. */
    daemon_process daemon = daemon_start(WORDS("--max-memory=6M", "--max-time=600"));
    http_request count = {.daemon = &daemon, .path = "/sudoku/solve?limit=5000", .body = empty};
    assert_int_equal(http_send(count)->status, 200);
    count.path = "/sudoku/solve?limit=1000000000000&timeout=600";
    assert_problem(http_send(count), 503, "busy", "--max-memory");
    http_release();
    daemon_stop(&daemon);
}

TEST(a_client_never_finds_its_own_last_request_in_the_way)
{
    daemon_process daemon = daemon_start(WORDS("--max-queue=1", "--max-memory=2M"));
    for (int i = 0; i < 300; i++)
        assert_int_equal(
            http_send((http_request){.daemon = &daemon, .path = "/square/auto/200"})->status, 200);
    http_release();
    daemon_stop(&daemon);
}

TEST(a_request_that_is_too_large_takes_no_room_from_others)
{
    enum { PAIRS = 4, ROUNDS = 1000 };
    daemon_process daemon =
        daemon_start(WORDS("--max-memory=3M", "--threads=2", "--log-level=error"));
    int large[PAIRS], small[PAIRS];
    for (int i = 0; i < PAIRS; i++) {
        large[i] = daemon_connect(&daemon);
        small[i] = daemon_connect(&daemon);
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < PAIRS; i++)
            assert_true(wire_send(large[i], WIRE_GET("/enumerate/4")) &&
                        wire_send(small[i], WIRE_POST("/sudoku/solve", 1) "1"));
        for (int i = 0; i < PAIRS; i++) {
            wire_expect(large[i], " 503 ", "}\n");
            wire_expect(small[i], " 400 ", "}\n");
        }
    }
    for (int i = 0; i < PAIRS; i++) {
        close(large[i]);
        close(small[i]);
    }
    daemon_stop(&daemon);
}

TEST(a_call_that_moves_to_a_worker_is_charged_once)
{
    /* The picture reserves 10 MB, and is 3 MB long. */
    daemon_process daemon = daemon_start(WORDS("--max-memory=12M"));
    const http_request picture = {.daemon = &daemon, .path = "/square/auto/200?format=svg"};
    assert_int_equal(http_send(picture)->status, 200);
    await_metric(&daemon, "luoshu_reserved_bytes", 0);
    http_release();
    daemon_stop(&daemon);
}

/* Sends more than the kernel holds, so the daemon has read most of it, and leaves the rest unsent.
 */
static int start_upload(const daemon_process *daemon, const char *head)
{
    enum { LINES = 400000 };
    static const char line[] = EMPTY_GRID "\n";
    luoshu_buffer body = {0};
    for (int i = 0; i < LINES; i++)
        luoshu_buffer_add_text(&body, line);
    int connection = wire_start(daemon, head);
    assert_true(wire_send(connection, luoshu_buffer_text(&body)));
    luoshu_buffer_free(&body);
    return connection;
}

TEST(a_body_that_is_refused_or_not_read_holds_no_memory)
{
    static const char *const cases[][2] = {
        {"--max-memory=1M", WIRE_POST("/sudoku/batch/solve", 100000000)}, /* while it is gathered */
        {"--max-memory=3M", WIRE_POST("/sudoku/batch/solve", 100000000)}, /* for its job */
        {"--max-memory=8M", WIRE_POST("/sudoku/batch/solve", 100000000)}, /* by its handler */
        {"--max-puzzles=50000", WIRE_POST("/sudoku/batch/solve", 100000000)},
        {"--max-memory=1G",
         "GET /healthz HTTP/1.1\r\nHost: x\r\nContent-Length: 100000000\r\n\r\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        daemon_process daemon = daemon_start(WORDS(cases[i][0], "--idle-timeout=86400"));
        int connection = start_upload(&daemon, cases[i][1]);
        await_metric(&daemon, "luoshu_reserved_bytes", 0);
        assert_true(daemon_metric(&daemon, "luoshu_requests_in_flight") == 2);
        close(connection);
        http_release();
        daemon_stop(&daemon);
    }
}

TEST(during_the_drain_delay_it_is_not_ready_but_answers)
{
    daemon_process daemon = daemon_start(WORDS("--drain-delay=600"));
    kill(daemon.pid, SIGTERM);
    const http_request readiness = {.daemon = &daemon, .path = "/readyz"};
    for (int attempt = 0; attempt < 6000 && http_send(readiness)->status == 200; attempt++)
        usleep(10000);
    assert_problem(http_send(readiness), 503, "shutting_down", "stopping");
    const http_reply *reply =
        http_send((http_request){.daemon = &daemon, .path = "/square/auto/300"});
    assert_int_equal(reply->status, 200);
    assert_string_equal(http_header(reply, "Connection"), "close");
    kill(daemon.pid, SIGINT); /* which ends the delay */
    daemon_stop(&daemon);
}

/* The daemon is paused, so these are still in the kernel's backlog when the signal comes. */
TEST(a_stop_answers_connections_that_it_has_not_yet_read)
{
    daemon_process daemon = daemon_start(WORDS("--grace-period=600"));
    int connections[100];
    kill(daemon.pid, SIGSTOP);
    for (size_t i = 0; i < COUNT_OF(connections); i++)
        connections[i] = wire_start(&daemon, WIRE_GET("/constant/4"));
    kill(daemon.pid, SIGTERM);
    kill(daemon.pid, SIGCONT);
    for (size_t i = 0; i < COUNT_OF(connections); i++) {
        wire_expect(connections[i], "\"constant\":34", "}\n");
        close(connections[i]);
    }
    daemon_stop(&daemon);
}

TEST(stops_under_load_lose_nothing)
{
    for (int round = 0; round < 3; round++) {
        stop_tally tally = stop_under_load();
        assert_true(tally.answered > 0);
        assert_int_equal(tally.lost, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sender_that_drips_is_dropped_wherever_it_is),
        cmocka_unit_test(waiting_for_the_service_is_not_lagging),
        cmocka_unit_test(slow_clients_cannot_keep_the_queue_or_the_connections),
        cmocka_unit_test(a_square_is_charged_for_its_cells_and_not_just_its_text),
        cmocka_unit_test(during_the_drain_delay_it_is_not_ready_but_answers),
        cmocka_unit_test(a_stop_answers_connections_that_it_has_not_yet_read),
        cmocka_unit_test(stops_under_load_lose_nothing),
        cmocka_unit_test(a_search_that_goes_on_is_charged_again),
        cmocka_unit_test(a_call_that_moves_to_a_worker_is_charged_once),
        cmocka_unit_test(a_body_that_is_refused_or_not_read_holds_no_memory),
        cmocka_unit_test(a_long_search_is_charged_and_a_short_one_is_not),
        cmocka_unit_test(a_client_never_finds_its_own_last_request_in_the_way),
        cmocka_unit_test(a_request_that_is_too_large_takes_no_room_from_others),
    };
    return cmocka_run_group_tests(tests, start_test_daemon, stop_test_daemon);
}
