#include "log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "log_queue.h"

/* A line with every field at its longest has room for its newline. */
enum { LONGEST_FIELD = 300, LINE_SIZE = 2048 };

typedef struct line {
    bool is_json;
    size_t length;
    char text[LINE_SIZE];
} line;

static void add(line *to, const char *text)
{
    size_t length = strnlen(text, LINE_SIZE - to->length);
    memcpy(to->text + to->length, text, length);
    to->length += length;
}

static void add_escaped(line *to, const char *text, size_t length)
{
    static const char digits[] = "0123456789ABCDEF";
    for (size_t i = 0; i < length && i < LONGEST_FIELD && to->length + 3 < LINE_SIZE; i++) {
        unsigned char c = (unsigned char)text[i];
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\')
            to->text[to->length++] = (char)c;
        else
            add(to, (char[]){'%', digits[c >> 4], digits[c & 15], '\0'});
    }
}

/* In JSON a field has its name, and in text only its place. */
static void add_name(line *to, const char *name)
{
    add(to, to->is_json ? ",\"" : " ");
    if (to->is_json) {
        add(to, name);
        add(to, "\":");
    }
}

static void add_span(line *to, const char *name, const char *text, size_t length)
{
    add_name(to, name);
    add(to, to->is_json ? "\"" : "");
    add_escaped(to, text, length);
    add(to, to->is_json ? "\"" : "");
}

static void add_string(line *to, const char *name, const char *text)
{
    add_span(to, name, text, strlen(text));
}

static void begin(line *to, const settings *config, log_level level)
{
    static const char *const levels[] = {"error", "warn", "info"};
    time_t now = time(NULL);
    struct tm parts;
    to->is_json = config->log_format == LOG_JSON;
    to->length = strftime(to->text, LINE_SIZE, to->is_json ? "{\"time\":\"%FT%TZ\"" : "%FT%TZ",
                          gmtime_r(&now, &parts));
    if (to->is_json)
        add_string(to, "level", levels[level]);
}

static void finish(line *whole)
{
    add(whole, whole->is_json ? "}\n" : "\n");
    log_queue_add(whole->text, whole->length);
}

static void write_message(const settings *config, log_level level, const char *message)
{
    line out;
    begin(&out, config, level);
    add_string(&out, "message", message);
    finish(&out);
}

void log_line(const settings *config, log_level level, const char *format, ...)
{
    if (level > config->log_level)
        return;
    char message[LONGEST_FIELD];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    write_message(config, level, message);
}

void log_url(const settings *config, int port)
{
    char message[LONGEST_FIELD];
    bool is_ipv6 = strchr(config->host, ':') != NULL;
    snprintf(message, sizeof message, "Luoshu %s is listening on http://%s%s%s:%d",
             luoshu_version(), is_ipv6 ? "[" : "", config->host, is_ipv6 ? "]" : "", port);
    write_message(config, LOG_INFO, message);
}

void log_request(const settings *config, const log_entry *request)
{
    if (config->log_level < LOG_INFO)
        return;
    const outcome *end = request->outcome;
    const char *route = api_pattern_at(end->route);
    /* Some clients put their token in the query. */
    bool hides_query = config->token != NULL || config->token_file != NULL;
    char rest[96];
    line out;
    begin(&out, config, LOG_INFO);
    add_string(&out, "id", request->id);
    add_string(&out, "method", request->method);
    add_span(&out, "target", request->target, strcspn(request->target, hides_query ? "?" : ""));
    if (out.is_json) {
        add_string(&out, "route", route != NULL ? route : "none");
        snprintf(rest, sizeof rest, ",\"status\":%d,\"duration_ms\":%.3f,\"complete\":%s",
                 end->status, end->seconds * 1e3, request->is_complete ? "true" : "false");
    } else {
        snprintf(rest, sizeof rest, " %d %.1fms%s", end->status, end->seconds * 1e3,
                 request->is_complete ? "" : " unfinished");
    }
    add(&out, rest);
    finish(&out);
}
