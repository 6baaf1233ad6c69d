/* What the parts of the verifier share. */
#ifndef SQUARE_VERIFY_INQUIRY_H
#define SQUARE_VERIFY_INQUIRY_H

#include "luoshu/verify.h"
#include "say.h"
#include "square/verify/numbers.h"

typedef struct inquiry {
    const luoshu_matrix *matrix;
    numbers square;
    luoshu_report *report;
    const luoshu_budget *budget;
    luoshu_error *error;
    luoshu_status status; /* a test that cannot finish sets this, and answers false */
} inquiry;

static inline bool inquiry_goes_on(inquiry *about)
{
    if (about->status == LUOSHU_OK)
        about->status = luoshu_budget_check(about->budget, about->error);
    return about->status == LUOSHU_OK;
}

/* Lists the repeated entries in the report. */
luoshu_status find_duplicates(const luoshu_matrix *matrix, const luoshu_budget *budget,
                              luoshu_report *report, luoshu_error *error);

/* Adds the properties that follow once it is known which of the basic ones hold. */
void find_number_properties(inquiry *about);
luoshu_properties word_properties(const luoshu_matrix *matrix);

bool is_alphamagic(inquiry *about);

#endif
