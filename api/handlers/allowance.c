#include "handlers/allowance.h"

#include "en/http.def"

/*
 * Charges are due after so many checks of the budget. By the first, a search has touched about a
 * megabyte at most. The SAT solver keeps what it learns, and grows ever more slowly: on a 25×25
 * grid to 8 MB after 15,000 checks, 14 MB after 80,000, and 33 MB in a minute.
 */
enum { FIRST_CHARGE = 8, SECOND_CHARGE = 8192, LATER_FACTOR = 4 };

static bool may_continue(void *context, double deadline)
{
    allowance *memory = context;
    const api_transport *transport = memory->call->transport;
    const luoshu_host *host = &transport->host;
    if (++memory->checks == memory->next_charge) {
        memory->is_refused |= !transport->reserve(host->context, memory->instalment);
        memory->next_charge =
            memory->checks == FIRST_CHARGE ? SECOND_CHARGE : LATER_FACTOR * memory->checks;
    }
    return !memory->is_refused &&
           (host->may_continue == NULL || host->may_continue(host->context, deadline));
}

const luoshu_budget *allowance_budget(allowance *memory, api_call *call, size_t instalment)
{
    memory->is_refused = false;
    if (instalment == 0)
        return &call->budget;
    *memory = (allowance){.call = call,
                          .instalment = instalment,
                          .next_charge = FIRST_CHARGE,
                          .host = {.may_continue = may_continue, .context = memory},
                          .budget = call->budget};
    memory->budget.host = &memory->host;
    return &memory->budget;
}

luoshu_status allowance_outcome(allowance *memory, luoshu_status status)
{
    /* A search that got to its end all the same has a result for its caller to free. */
    if (!memory->is_refused || status != LUOSHU_CANCELLED)
        return status;
    return REFUSE(memory->call, PROBLEM_BUSY, MSG_MEMORY_FULL);
}
