/* A host that spreads work over threads, and can cancel it, for searches run without the server. */
#ifndef SUPPORT_CREW_H
#define SUPPORT_CREW_H

#include <stdatomic.h>

#include "luoshu/budget.h"

typedef struct crew {
    int threads;         /* at most 16, counting the caller's */
    long checks_allowed; /* cancels from this check on; 0 for never */
    atomic_long checks;  /* how many there have been */
    int reports;         /* how many there have been, each further on than the last */
    luoshu_progress latest;
    luoshu_host host;
} crew;

/* A budget with no deadline, valid for as long as the crew is. */
luoshu_budget crew_budget(crew *self);

#endif
