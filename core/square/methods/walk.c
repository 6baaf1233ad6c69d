#include "square/methods/walk.h"

#include <stdlib.h>

#include "en/squares.def"

int greatest_common_divisor(int a, int b)
{
    return b == 0 ? abs(a) : greatest_common_divisor(b, a % b);
}

/* By Euclid's algorithm. The value is coprime to n. */
static int64_t modular_inverse(int value, int n)
{
    int64_t remainder = value, previous_remainder = n, factor = 1, previous_factor = 0;
    while (remainder > 1) {
        int64_t quotient = previous_remainder / remainder;
        int64_t next_remainder = previous_remainder - quotient * remainder;
        int64_t next_factor = previous_factor - quotient * factor;
        previous_remainder = remainder;
        previous_factor = factor;
        remainder = next_remainder;
        factor = next_factor;
    }
    return wrap(factor, n);
}

/* The digit with these slopes that is 0 where the walk starts. */
static linear_digit digit_from_start(int64_t per_row, int64_t per_col, const luoshu_walk *walk,
                                     int n)
{
    linear_digit digit = {wrap(per_row, n), wrap(per_col, n), 0};
    digit.offset = wrap(
        -(int64_t)digit.per_row * walk->start_row - (int64_t)digit.per_col * walk->start_col, n);
    return digit;
}

bool walk_invert(const luoshu_walk *walk, int n, walk_digits *digits)
{
    int64_t move_x = wrap(walk->move_x, n), move_y = wrap(walk->move_y, n);
    int64_t lap_x = wrap(walk->break_x - move_x, n), lap_y = wrap(walk->break_y - move_y, n);
    int determinant = wrap(move_x * lap_y - move_y * lap_x, n);
    if (greatest_common_divisor(determinant, n) != 1)
        return false;
    int64_t inverse = modular_inverse(determinant, n);
    digits->lap = digit_from_start(inverse * move_x, -inverse * move_y, walk, n);
    digits->place = digit_from_start(-inverse * lap_x, inverse * lap_y, walk, n);
    return true;
}

static int digit_at(linear_digit digit, int n, int row, int col)
{
    return wrap((int64_t)digit.per_row * row + (int64_t)digit.per_col * col + digit.offset, n);
}

void walk_run(const walk_digits *digits, int n, int row, int col, int count, int64_t *entries)
{
    int lap = digit_at(digits->lap, n, row, col), lap_step = digits->lap.per_col;
    int place = digit_at(digits->place, n, row, col), place_step = digits->place.per_col;
    for (int i = 0; i < count; i++) {
        entries[i] = (int64_t)n * lap + place + 1;
        lap += lap + lap_step < n ? lap_step : lap_step - n;
        place += place + place_step < n ? place_step : place_step - n;
    }
}

static void add_walked_cell(luoshu_stage *stage, const luoshu_walk *walk, int n, int64_t lap,
                            int64_t place)
{
    int64_t row = walk->start_row + (place - lap) * walk->move_y + lap * walk->break_y;
    int64_t col = walk->start_col + (place - lap) * walk->move_x + lap * walk->break_x;
    stage_add_cell(stage, wrap(row, n), wrap(col, n), n * lap + place + 1);
}

static argument horizontally(int x)
{
    return arg_phrase(x < 0 ? MSG_LEFT : MSG_RIGHT);
}

static argument vertically(int y)
{
    return arg_phrase(y < 0 ? MSG_UP : MSG_DOWN);
}

static bool tell_first_of_lap(const luoshu_square *square, const luoshu_walk *walk, int lap,
                              luoshu_story *story)
{
    luoshu_stage *stage = story_add(story, lap == 0 ? "start" : "break", 1, 0);
    if (stage == NULL)
        return false;
    add_walked_cell(stage, walk, square->facts.order, lap, 0);
    luoshu_cell_value cell = stage->cells[0];
    int x = walk->break_x, y = walk->break_y;
    const char *phrase = lap == 0 ? MSG_WALK_START : x == 0 ? MSG_WALK_DROP : MSG_WALK_BREAK;
    COMPOSE(&stage->text, phrase, arg_int(square_series_entry(square, cell.value)),
            arg_int(cell.row + 1), arg_int(cell.col + 1), arg_int(llabs(y)), vertically(y),
            arg_int(llabs(x)), horizontally(x));
    return true;
}

static bool tell_rest_of_lap(const luoshu_square *square, const luoshu_walk *walk, int lap,
                             luoshu_story *story)
{
    int n = square->facts.order;
    luoshu_stage *stage = story_add(story, "move", n - 1, 0);
    if (stage == NULL)
        return false;
    for (int place = 1; place < n; place++)
        add_walked_cell(stage, walk, n, lap, place);
    COMPOSE(&stage->text, MSG_WALK_MOVE, arg_int(llabs(walk->move_x)), horizontally(walk->move_x),
            arg_int(llabs(walk->move_y)), vertically(walk->move_y),
            arg_int(square_series_entry(square, (int64_t)n * lap + 2)),
            arg_int(square_series_entry(square, (int64_t)n * lap + n)));
    return true;
}

bool walk_tell(const luoshu_square *square, const luoshu_walk *walk, luoshu_story *story)
{
    int n = square->facts.order;
    for (int lap = 0; lap < n; lap++)
        if (!tell_first_of_lap(square, walk, lap, story) ||
            (n > 1 && !tell_rest_of_lap(square, walk, lap, story)))
            return false;
    return true;
}
