#include "support/test.h"

void fail_with(const char *format, ...)
{
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fail_msg("%s", message);
    abort();
}

const char *english(const luoshu_message *message)
{
    static char text[2048];
    luoshu_buffer out = {0};
    luoshu_message_write(message, LUOSHU_ENGLISH, &out);
    snprintf(text, sizeof text, "%s", luoshu_buffer_text(&out));
    luoshu_buffer_free(&out);
    return text;
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count > 0 ? count : 1, size);
    require(memory != NULL, "out of memory");
    return memory;
}

char *read_file(const char *path, size_t *length)
{
    FILE *file = fopen(path, "rb");
    require(file != NULL, "cannot open %s", path);
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = allocate(size + 1, 1);
    require(fread(text, 1, size, file) == size, "cannot read %s", path);
    fclose(file);
    if (length != NULL)
        *length = size;
    return text;
}
