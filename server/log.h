/* The log, on standard error. A line is printable ASCII, with other bytes percent-encoded. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include "metrics.h"
#include "settings.h"

/* In the order of the choices of --log-level and --log-format. */
typedef enum log_level { LOG_ERROR, LOG_WARN, LOG_INFO } log_level;
typedef enum log_format { LOG_TEXT, LOG_JSON } log_format;

/* Writes one line, if the settings ask for its level. */
void log_line(const settings *config, log_level level, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The first line. It is written at every level, since it is how a caller learns a free port. */
void log_url(const settings *config, int port);

typedef struct log_entry {
    const char *id, *method, *target;
    const outcome *outcome;
    bool is_complete;
} log_entry;

void log_request(const settings *config, const log_entry *request);

#endif
