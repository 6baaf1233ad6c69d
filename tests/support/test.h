/* cmocka, with what it needs before it, and the assertions that many tests share. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/random.h"
#include "say.h"

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* Fails the test with a message. Unlike cmocka's fail_msg, it is known not to return. */
_Noreturn void fail_with(const char *format, ...) __attribute__((format(printf, 1, 2)));

#define require(condition, ...) ((condition) ? (void)0 : fail_with(__VA_ARGS__))

#define assert_contains(text, part) \
    require(strstr(text, part) != NULL, "line %d: no \"%s\" in \"%.600s\"", __LINE__, part, text)

/* The message in English, valid until the next call. */
const char *english(const luoshu_message *message);

/* Zeroed memory, or the end of the test. */
void *allocate(size_t count, size_t size);

/* A whole file with a terminator after it. The caller frees it. `length` may be NULL. */
char *read_file(const char *path, size_t *length);

#endif
