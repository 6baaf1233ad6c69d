/* The geometry of a grid of any size, and its conflicts. */
#include "luoshu/sudoku.h"

int luoshu_box_rows(int size)
{
    static const int rows_of_size[LUOSHU_MAX_SIZE + 1] = {
        [4] = 2, [6] = 2, [8] = 2, [9] = 3, [12] = 3, [16] = 4, [25] = 5};
    return size >= 0 && size <= LUOSHU_MAX_SIZE ? rows_of_size[size] : 0;
}

int luoshu_house_cell(int size, luoshu_house house, int place)
{
    int tall = luoshu_box_rows(size);
    if (house.kind == LUOSHU_ROW || tall == 0)
        return house.index * size + place;
    if (house.kind == LUOSHU_COL)
        return place * size + house.index;
    int wide = size / tall;
    return (house.index / tall * tall + place / wide) * size + house.index % tall * wide +
           place % wide;
}

int luoshu_cell_house(int size, int cell, luoshu_house_kind kind)
{
    int row = cell / size, col = cell % size, tall = luoshu_box_rows(size);
    if (kind == LUOSHU_ROW || tall == 0)
        return row;
    return kind == LUOSHU_COL ? col : row / tall * tall + col / (size / tall);
}

const char *luoshu_house_kind_name(luoshu_house_kind kind)
{
    static const char *const names[] = {"row", "col", "box"};
    return names[kind];
}

int luoshu_grid_conflicts(const luoshu_grid *grid, luoshu_conflict *conflicts, int capacity)
{
    int size = grid->size, found = 0;
    for (int number = 0; number < 3 * size; number++) {
        luoshu_house house = {(luoshu_house_kind)(number / size), number % size};
        uint32_t places[LUOSHU_MAX_SIZE + 1] = {0};
        for (int place = 0; place < size; place++) {
            int digit = grid->cells[luoshu_house_cell(size, house, place)];
            places[digit <= size ? digit : 0] |= UINT32_C(1) << place;
        }
        for (int digit = 1; digit <= size && found < capacity; digit++)
            if (__builtin_popcount(places[digit]) > 1)
                conflicts[found++] = (luoshu_conflict){digit, house, places[digit]};
    }
    return found;
}
