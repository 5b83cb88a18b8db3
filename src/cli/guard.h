/* However the process ends, by a signal or for want of memory, it leaves no temporary file. */
#pragma once

#include "base/outbox.h"

typedef struct Guard Guard;

/* There can be one. Make it before any other thread starts. */
Guard *guard_new(Outbox *outbox);
void guard_free(Guard *guard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Guard, guard_free)
