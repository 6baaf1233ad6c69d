/* The public puzzle sets, which are not ours to ship. LUOSHU_CORPUS names their folder. */
#ifndef SUPPORT_CORPUS_H
#define SUPPORT_CORPUS_H

#include <stddef.h>

/* Without a corpus, says so and exits with the status that CTest reads as "skipped". */
void corpus_require(void);

/* The path of a file such as "sudoku/top1465.txt", valid until the next call. */
const char *corpus_path(const char *name);

typedef struct corpus_lines {
    char *text;
    char **lines;
    size_t count;
} corpus_lines;

/* The lines of a file, without their ends, and without empty lines and # comments. */
corpus_lines corpus_read(const char *name);
void corpus_free(corpus_lines *file);

#endif
