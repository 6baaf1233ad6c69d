/*
 * Conway's LUX method. The square is cut into 2×2 blocks, which are visited in Siamese order.
 * Each block takes the next four numbers, along the strokes of its letter.
 */
#include "square/methods/walk.h"

#include "en/squares.def"

typedef struct letter {
    const char *name;
    int order[2][2];
} letter;

static const letter L = {"L", {{4, 1}, {2, 3}}};
static const letter U = {"U", {{1, 4}, {2, 3}}};
static const letter X = {"X", {{1, 4}, {3, 2}}};

static const letter *letter_at(int blocks, int block_row, int block_col)
{
    int middle = blocks / 2;
    if (block_row > middle + 1)
        return &X;
    int row_of_u = block_col == middle ? middle : middle + 1;
    return block_row == row_of_u ? &U : &L;
}

static void run(const luoshu_square *square, int row, int col, int count, int64_t *entries)
{
    int blocks = square->facts.order / 2;
    for (int at = col; at < col + count; at++)
        *entries++ = 4 * (siamese_entry(blocks, row / 2, at / 2) - 1) +
                     letter_at(blocks, row / 2, at / 2)->order[row % 2][at % 2];
}

static bool tell_block(const luoshu_square *square, int block_row, int block_col,
                       luoshu_story *story)
{
    int blocks = square->facts.order / 2;
    const letter *shape = letter_at(blocks, block_row, block_col);
    int64_t before = 4 * (siamese_entry(blocks, block_row, block_col) - 1);
    luoshu_stage *stage = story_add(story, shape->name, 4, 0);
    if (stage == NULL)
        return false;
    for (int corner = 0; corner < 4; corner++) {
        int turn = shape->order[corner / 2][corner % 2];
        stage->cells[turn - 1] = (luoshu_cell_value){2 * block_row + corner / 2,
                                                     2 * block_col + corner % 2, before + turn};
    }
    stage->cell_count = 4;
    COMPOSE(&stage->text, MSG_LUX_BLOCK, arg_int(2 * block_row + 1), arg_int(2 * block_col + 1),
            arg_text(shape->name), arg_int(square_series_entry(square, before + 1)),
            arg_int(square_series_entry(square, before + 4)));
    return true;
}

static bool tell(const luoshu_square *square, luoshu_story *story)
{
    int blocks = square->facts.order / 2;
    luoshu_stage *stage = story_add(story, "letters", 0, 0);
    if (stage == NULL)
        return false;
    COMPOSE(&stage->text, MSG_LUX_LETTERS, arg_int(blocks / 2 + 1), arg_int(blocks / 2 - 1));

    for (int lap = 0; lap < blocks; lap++)
        for (int place = 0; place < blocks; place++)
            if (!tell_block(square, wrap(2 * lap - place, blocks),
                            wrap(blocks / 2 - lap + place, blocks), story))
                return false;
    return true;
}

const luoshu_method METHOD_LUX = {
    .name = "lux",
    .aliases = (const char *const[]){"conway-lux", NULL},
    .description = MSG_LUX,
    .orders = MSG_ORDERS_SINGLY_EVEN,
    .guarantees = LUOSHU_MAGIC | LUOSHU_NORMAL,
    .takes = LUOSHU_TAKES_SERIES,
    .construction = &(const luoshu_construction){.fits = is_singly_even, .run = run, .tell = tell},
};
