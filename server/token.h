/* The bearer token, from --token or --token-file. */
#ifndef SERVER_TOKEN_H
#define SERVER_TOKEN_H

#include "settings.h"

enum { TOKEN_SIZE = 1024 };

/*
 * Leaves `token` empty if there is none. False, after one line on standard error that does not
 * quote it, if it is bad.
 */
bool token_load(const settings *config, char token[TOKEN_SIZE]);

#endif
