/* Errors, as RFC 9457 problem details. */
#ifndef API_PROBLEM_H
#define API_PROBLEM_H

#include "api.h"

/* The first values are those of luoshu_status. These follow them, and are the API's own. */
typedef enum problem {
    PROBLEM_NONE,
    PROBLEM_UNAUTHORIZED = LUOSHU_NO_MEMORY + 1,
    PROBLEM_NOT_FOUND,
    PROBLEM_METHOD_NOT_ALLOWED,
    PROBLEM_NOT_ACCEPTABLE,
    PROBLEM_BODY_TOO_LARGE,
    PROBLEM_UNSUPPORTED_MEDIA_TYPE,
    PROBLEM_BUSY,
    PROBLEM_SHUTTING_DOWN
} problem;

/* Like FAIL, for a problem that the core has no status for. */
#define REFUSE(call, kind, ...) \
    ((call)->problem = (kind), FAIL(&(call)->error, LUOSHU_BAD_PARAMETER, __VA_ARGS__))

/* Replaces the response by the problem. */
__attribute__((cold)) void problem_respond(api_call *call, luoshu_status status);

/* Ends an NDJSON stream with the problem as its last line. */
void problem_end_stream(api_call *call, luoshu_status status);

#endif
