/* The two ways to read a text: as one puzzle, or as a batch. */
#include "luoshu/puzzles.h"

#include <stdlib.h>

#include "sudoku/read/reader.h"

#include "en/sudoku.def"

/* How many blanks of the puzzle the later grid leaves, or -1 if it is not the same puzzle. */
static int blanks_left(const luoshu_grid *puzzle, const luoshu_grid *later)
{
    int blanks = 0, filled = 0;
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
        if (puzzle->size != later->size ||
            (puzzle->cells[cell] != 0 && puzzle->cells[cell] != later->cells[cell]))
            return -1;
        blanks += later->cells[cell] == 0;
        filled += later->cells[cell] != puzzle->cells[cell];
    }
    return blanks + filled > 0 ? blanks : -1;
}

static luoshu_status read_only_puzzle(puzzle_reader *reader, luoshu_board *board,
                                      luoshu_error *error)
{
    int line;
    TRY(reader_next(reader, board, &line, error));
    if (line == 0 && reader->stray_cells > 0)
        return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, reader->stray_line, 0, 0,
                       MSG_SUDOKU_CELL_COUNT, arg_int(reader->stray_cells));
    if (line == 0)
        return FAIL(error, LUOSHU_UNREADABLE_INPUT, MSG_SUDOKU_NONE);

    /* What follows may be the player's state or the solution, but not another puzzle. */
    for (luoshu_board later;;) {
        luoshu_status status = reader_next(reader, &later, &line, error);
        if (line == 0)
            return status;
        int blanks = status == LUOSHU_OK ? blanks_left(&board->givens, &later.givens) : -1;
        if (blanks < 0 || (blanks > 0 && !reader->in_state))
            return FAIL_AT(error, LUOSHU_UNREADABLE_INPUT, line, 0, 0, MSG_SUDOKU_SEVERAL,
                           arg_int(line));
        for (int cell = 0; reader->in_state && cell < LUOSHU_MAX_CELLS; cell++)
            board->entries.cells[cell] =
                board->givens.cells[cell] == 0 ? later.givens.cells[cell] : 0;
    }
}

luoshu_status luoshu_board_read(const luoshu_input *input, const luoshu_budget *budget,
                                luoshu_board *board, luoshu_error *error)
{
    puzzle_reader reader;
    reader_open(&reader, input, budget, false);
    luoshu_status status = read_only_puzzle(&reader, board, error);
    lines_close(&reader.lines);
    return status;
}

struct luoshu_puzzles {
    puzzle_reader reader;
};

luoshu_puzzles *luoshu_puzzles_open(const luoshu_input *input, const luoshu_budget *budget)
{
    luoshu_puzzles *puzzles = malloc(sizeof *puzzles);
    if (puzzles != NULL)
        reader_open(&puzzles->reader, input, budget, true);
    return puzzles;
}

luoshu_status luoshu_puzzles_next(luoshu_puzzles *puzzles, luoshu_grid *grid, int *line,
                                  luoshu_error *error)
{
    luoshu_board board;
    luoshu_status status = reader_next(&puzzles->reader, &board, line, error);
    if (puzzles->reader.in_state && status == LUOSHU_OK && *line != 0) {
        /* That grid was a player's progress with the puzzle before it. */
        puzzles->reader.in_state = false;
        status = reader_next(&puzzles->reader, &board, line, error);
    }
    if (status == LUOSHU_OK && *line != 0) {
        grid->size = board.givens.size;
        memcpy(grid->cells, board.givens.cells, (size_t)grid->size * grid->size);
    }
    return status;
}

void luoshu_puzzles_close(luoshu_puzzles *puzzles)
{
    if (puzzles != NULL)
        lines_close(&puzzles->reader.lines);
    free(puzzles);
}
