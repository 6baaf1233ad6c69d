/* Templates. The one proof that is a search: every way to finish a digit, row by row. */
#include "support/proof/claim.h"

typedef struct template_census {
    house_set rows;          /* that lack the digit */
    cell_set in_some, in_all;
} template_census;

static void try_rows(template_census *census, int from_row, cell_set allowed, cell_set chosen)
{
    int row = next_of(census->rows, from_row);
    if (row < 0) {
        census->in_some |= chosen;
        census->in_all &= chosen;
        return;
    }
    cell_set places = allowed & cells_in(row);
    EACH (cell, places)
        try_rows(census, row + 1, allowed & ~seen_by(cell), chosen | only(cell));
}

fault confirm_template(const step_claim *claim)
{
    int digit;
    template_census census = {.in_all = ALL_CELLS};
    CHECK(claim_one_digit(claim, &digit));
    for (int row = 0; row < 9; row++)
        census.rows |= claim_lacks(claim, row, digit) ? 1U << row : 0;
    try_rows(&census, 0, claim->candidates.of[digit], 0);
    NEED(claim_marks(claim, "possible").of[digit] == census.in_some,
         "the possible places are not as marked");
    if (claim_is(claim, "delete"))
        return claim_removes(claim, set_of(~census.in_some, only(digit)));
    NEED(claim->step->elimination_count == 0, "a step that sets also removes");
    NEED(set_within(claim->placed, set_of(census.in_all, only(digit))),
         "a placement does not follow");
    return NULL;
}
