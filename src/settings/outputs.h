/* Which files a request writes, and in which formats. */
#pragma once

#include "settings/call.h"
#include "settings/sources.h"
#include "settings/stack.h"

/* Fills sources->outputs, and the request's outputs from that. */
bool outputs_choose(Request *request, const Resolved *resolved, Sources *sources, GError **error);

/* Once the records are known: marks the outputs whose names have {fields} of the data. */
bool outputs_find_per_row(Request *request, Sources *sources, GError **error);
