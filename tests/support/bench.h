/* Clocks and peers for the benchmarks. */
#ifndef SUPPORT_BENCH_H
#define SUPPORT_BENCH_H

#include "luoshu/sudoku.h"

/* The CPU seconds that this thread has used. */
double bench_cpu_seconds(void);

/* `count` puzzles made from a corpus file, each under its own random symmetry. Free them. */
luoshu_grid *bench_puzzles(const char *file, size_t count);

/*
 * Runs a shell command with the puzzles on its standard input, one a line, and returns the CPU
 * seconds that it used, or 0 if it failed.
 */
double bench_peer_seconds(const char *command, const luoshu_grid *puzzles, size_t count);

#endif
