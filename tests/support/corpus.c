#include "support/corpus.h"

#include "support/test.h"

enum { SKIPPED = 77 };

void corpus_require(void)
{
    const char *folder = getenv("LUOSHU_CORPUS");
    if (folder != NULL && folder[0] != '\0')
        return;
    puts("Skipped: LUOSHU_CORPUS does not name the folder of the puzzle sets.");
    exit(SKIPPED);
}

const char *corpus_path(const char *name)
{
    static char path[4096];
    corpus_require();
    snprintf(path, sizeof path, "%s/%s", getenv("LUOSHU_CORPUS"), name);
    return path;
}

corpus_lines corpus_read(const char *name)
{
    size_t length;
    corpus_lines file = {.text = read_file(corpus_path(name), &length)};
    file.lines = allocate(length / 2 + 1, sizeof *file.lines);
    char *rest;
    for (char *line = strtok_r(file.text, "\r\n", &rest); line != NULL;
         line = strtok_r(NULL, "\r\n", &rest))
        if (line[0] != '#')
            file.lines[file.count++] = line;
    return file;
}

void corpus_free(corpus_lines *file)
{
    free(file->text);
    free(file->lines);
}
