/*
 * The log's way to standard error. One thread does the writing, so that a reader who stalls holds
 * up no request. Lines wait for it in a megabyte, and those that do not fit are dropped whole.
 */
#ifndef SERVER_LOG_QUEUE_H
#define SERVER_LOG_QUEUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* False if the thread cannot start. It runs until the process ends. */
bool log_queue_start(void);

/* The line ends with its newline, and has at most PIPE_BUF bytes. */
void log_queue_add(const char *line, size_t length);

/* Waits until every line is written, but for a second at most. */
void log_queue_flush(void);

/* How many lines found no room, or could not be written. */
uint64_t log_queue_dropped(void);

#endif
