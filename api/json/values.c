#include "json/values.h"

void json_place(json_writer *json, int row, int col)
{
    json_int(json, "row", row + 1);
    json_int(json, "col", col + 1);
}

void json_cell(json_writer *json, const char *key, int row, int col)
{
    json_object(json, key);
    json_place(json, row, col);
    json_end_object(json);
}

void json_house(json_writer *json, const char *key, luoshu_house house)
{
    json_object(json, key);
    json_string(json, "kind", luoshu_house_kind_name(house.kind));
    json_int(json, "index", house.index + 1);
    json_end_object(json);
}

void json_grid_line(json_writer *json, const char *key, const luoshu_grid *grid)
{
    if (grid == NULL) {
        json_null(json, key);
        return;
    }
    json_mark mark = json_begin_string(json, key);
    luoshu_grid_write(grid, json->out);
    json_end_string(json, mark);
}

void json_grid_rows(json_writer *json, const char *key, const luoshu_grid *grid)
{
    if (grid == NULL) {
        json_null(json, key);
        return;
    }
    json_array(json, key);
    for (int row = 0; row < grid->size; row++) {
        int64_t digits[LUOSHU_MAX_SIZE];
        for (int col = 0; col < grid->size; col++)
            digits[col] = grid->cells[row * grid->size + col];
        json_ints(json, NULL, digits, (size_t)grid->size);
    }
    json_end_array(json);
}

void json_exact_number(json_writer *json, const char *key, const char *number)
{
    json_raw(json, key, number != NULL && luoshu_number_fits_double(number) ? number : NULL);
}

void json_entry_text(json_writer *json, const char *key, luoshu_entry entry)
{
    json_mark mark = json_begin_string(json, key);
    luoshu_entry_write(entry, json->out);
    json_end_string(json, mark);
}

void json_properties(json_writer *json, const char *key, luoshu_properties properties)
{
    json_object(json, key);
    for (size_t bit = 0; luoshu_property_name(bit) != NULL; bit++)
        if (1U << bit != LUOSHU_MAGIC)
            json_bool(json, luoshu_property_name(bit), properties >> bit & 1);
    json_end_object(json);
}
