#include "log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

enum { LONGEST_MESSAGE = 600 };

void log_line(const settings *config, log_level level, const char *format, ...)
{
    if (level > config->log_level)
        return;
    char message[LONGEST_MESSAGE], line[4 * LONGEST_MESSAGE + 32];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    time_t now = time(NULL);
    struct tm parts;
    size_t length = strftime(line, sizeof line, "%Y-%m-%dT%H:%M:%SZ ", gmtime_r(&now, &parts));
    for (const unsigned char *at = (const unsigned char *)message; *at != '\0'; at++) {
        if (*at >= ' ' && *at < 0x7f)
            line[length++] = (char)*at;
        else
            length += (size_t)snprintf(line + length, sizeof line - length, "%%%02X", *at);
    }
    line[length++] = '\n';
    fwrite(line, 1, length, stderr);
}
