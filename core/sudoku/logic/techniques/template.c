/*
 * template: try every way to place one digit in all the houses that lack it. The pattern, with
 * the role "possible", is the digit's candidates that some way uses. No houses.
 *     Variant "delete": the digit's other candidates are removed.
 *     Variant "set": the digit is placed in the cells that every way uses.
 */
#include "sudoku/logic/techniques/template.h"

#include "sudoku/logic/technique.h"
#include "sudoku/logic/words.h"

#include "en/fish.def"

/* A step changes few digits, so each digit's answer is kept until its candidates change. */
typedef struct misfit_memo {
    cellset candidates[10], misfits[10];
} misfit_memo;

static const workspace_kind memo_kind = {.size = sizeof(misfit_memo)};

/* Whether `rows` can each take one of the cells. If so, the cells taken are added to `used`. */
static bool fits(cellset cells, houseset rows, cellset *used)
{
    if (rows == 0)
        return true;
    EACH_CELL (cell, cells & house_cells[first_bit(rows)]) {
        if (fits(cells & ~cell_peers[cell], rows & (rows - 1), used)) {
            *used |= cell_bit[cell];
            return true;
        }
    }
    return false;
}

/* One template vouches for all its cells, so most candidates need no search of their own. */
static cellset find_misfits(const position *at, int digit)
{
    cellset cells = at->cells[digit], used = 0;
    houseset rows = 0;
    for (int row = 0; row < 9; row++)
        rows |= at->missing[row] & digit_bit(digit) ? 1U << row : 0;
    EACH_CELL (cell, at->cells[digit])
        if (!cells_have(used, cell) &&
            !fits(cells & ~cell_peers[cell], rows & ~cell_houses[cell], &used))
            cells &= ~cell_bit[cell];
    return at->cells[digit] & ~cells;
}

cellset template_misfits(hunt_state *hunt, int digit)
{
    misfit_memo *memo = hunt_workspace(hunt, &memo_kind);
    if (memo == NULL)
        return 0;
    if (memo->candidates[digit] != hunt->at->cells[digit]) {
        memo->candidates[digit] = hunt->at->cells[digit];
        memo->misfits[digit] = find_misfits(hunt->at, digit);
        hunt_goes_on(hunt, 200);
    }
    return memo->misfits[digit];
}

static void emit_set(hunt_state *hunt, int digit, cellset possible)
{
    draft_begin(hunt, "set");
    draft_marks(hunt, possible, digit_bit(digit), "possible");
    for (int row = 0; row < 9; row++)
        if (cells_single(possible & house_cells[row]))
            draft_place(hunt, first_cell(possible & house_cells[row]), digit);
    draft_emit(hunt);
}

static void emit_delete(hunt_state *hunt, int digit, cellset possible)
{
    draft_begin(hunt, "delete");
    draft_cost(hunt, 1, 0);
    draft_marks(hunt, possible, digit_bit(digit), "possible");
    draft_eliminate(hunt, ~possible, digit_bit(digit));
    draft_emit(hunt);
}

static void find(hunt_state *hunt)
{
    for (int digit = 1; digit <= 9 && !hunt->over; digit++) {
        cellset possible = hunt->at->cells[digit] & ~template_misfits(hunt, digit);
        emit_set(hunt, digit, possible);
        emit_delete(hunt, digit, possible);
    }
}

static void explain(const luoshu_step *step, luoshu_language language, luoshu_buffer *out)
{
    int digit = first_digit(step_digits(step, NULL));
    cellset cells = step_eliminated(step, digit);
    for (int i = 0; i < step->placement_count; i++)
        cells |= cell_bit[step->placements[i].cell];
    if (step_is(step, "set"))
        SAY(out, language, MSG_TEMPLATE_SET, arg_int(digit), ARG_CELLS(cells));
    else
        SAY(out, language, MSG_TEMPLATE_DELETE, arg_int(digit), ARG_CELLS_OR(cells));
}

static void outline(const luoshu_step *step, luoshu_language language, luoshu_buffer *out)
{
    SAY(out, language, MSG_TEMPLATE_OUTLINE, ARG_DIGITS(step_digits(step, NULL)));
}

const luoshu_technique technique_template = {
    .id = "template",
    .name = MSG_TEMPLATE_NAME,
    .description = MSG_TEMPLATE_ABOUT,
    .level = LEVEL_EXTREME,
    .find = find,
    .reason = explain,
    .outline = outline,
};
