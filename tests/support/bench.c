#include "support/bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/corpus.h"
#include "support/grids.h"
#include "support/test.h"

double bench_cpu_seconds(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

luoshu_grid *bench_puzzles(const char *file, size_t count)
{
    corpus_lines set = corpus_read(file);
    random_state random = random_from_seed(file, 0);
    luoshu_grid *puzzles = allocate(count, sizeof *puzzles);
    for (size_t i = 0; i < count; i++) {
        luoshu_grid original = grid_from(set.lines[i * set.count / count]);
        puzzles[i] = grid_shuffled(&original, &random);
    }
    corpus_free(&set);
    return puzzles;
}

static FILE *file_of_puzzles(const luoshu_grid *puzzles, size_t count)
{
    luoshu_buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        luoshu_grid_write(&puzzles[i], &text);
        luoshu_buffer_add_char(&text, '\n');
    }
    FILE *file = tmpfile();
    require(file != NULL, "cannot make a temporary file");
    fputs(luoshu_buffer_text(&text), file);
    rewind(file);
    luoshu_buffer_free(&text);
    return file;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

double bench_peer_seconds(const char *command, const luoshu_grid *puzzles, size_t count)
{
    FILE *input = file_of_puzzles(puzzles, count);
    posix_spawn_file_actions_t redirect;
    posix_spawn_file_actions_init(&redirect);
    posix_spawn_file_actions_adddup2(&redirect, fileno(input), STDIN_FILENO);
    posix_spawn_file_actions_addopen(&redirect, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    pid_t peer;
    int status = -1;
    struct rusage used = {0};
    char *const words[] = {"sh", "-c", (char *)command, NULL};
    if (posix_spawnp(&peer, "sh", &redirect, NULL, words, environ) == 0)
        wait4(peer, &status, 0, &used);
    posix_spawn_file_actions_destroy(&redirect);
    fclose(input);
    return status == 0 ? seconds_of(used.ru_utime) + seconds_of(used.ru_stime) : 0;
}
