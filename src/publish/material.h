/* What an output is written from. */
#pragma once

#include "book/plan.h"
#include "publish/request.h"
#include "publish/resolution.h"

typedef struct {
    const Request *request;
    Output output;
    const GArray *records;
    const Plan *plan; /* null if it takes no pages to tell what goes in it */
    Supplies supplies;
    ResolutionLog *resolutions;
} Material;
