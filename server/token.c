#include "token.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Editors and echo put a byte order mark before a token, and a line end after it. */
static bool keep_trimmed(const char *source, const char *text, size_t length,
                         char token[TOKEN_SIZE])
{
    const char *start = text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
    start += strspn(start, " \t\r\n");
    const char *end = start;
    while (*end > ' ' && *end <= '~')
        end++;
    if (end > start && length < TOKEN_SIZE && end + strspn(end, " \t\r\n") == text + length) {
        snprintf(token, TOKEN_SIZE, "%.*s", (int)(end - start), start);
        return true;
    }
    fprintf(stderr, "luoshu: %s must hold one word of 1 to %d printable ASCII characters.\n",
            source, TOKEN_SIZE - 1);
    return false;
}

static bool load_file(const char *path, char token[TOKEN_SIZE])
{
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        fprintf(stderr, "luoshu: cannot read --token-file '%s': %s.\n", path, strerror(errno));
        return false;
    }
    char text[TOKEN_SIZE + 1] = "";
    size_t length = fread(text, 1, TOKEN_SIZE, file);
    fclose(file);
    return keep_trimmed("--token-file", text, length, token);
}

bool token_load(const settings *config, char token[TOKEN_SIZE])
{
    token[0] = '\0';
    if (config->token != NULL && config->token_file != NULL) {
        fputs("luoshu: both --token and --token-file are set. Keep one.\n", stderr);
        return false;
    }
    if (config->token_file != NULL)
        return load_file(config->token_file, token);
    return config->token == NULL ||
           keep_trimmed("--token", config->token, strlen(config->token), token);
}
