/* The log, on standard error. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include "settings.h"

/* In the order of --log-level's choices. */
typedef enum log_level { LOG_ERROR, LOG_WARN, LOG_INFO } log_level;

/* Writes one line, if the settings ask for its level. Control characters are escaped. */
void log_line(const settings *config, log_level level, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
