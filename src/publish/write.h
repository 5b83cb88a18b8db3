/* The last stage: writing an output, as one file, or one for each page or maze. */
#pragma once

#include "publish/material.h"

/* Finds whether the output's first file could be written, which needs no plan. */
bool write_check_path(const Request *request, Output output, Outbox *outbox, GError **error);

/* Finds whatever else would stop it, before any maze is made. */
bool write_check(const Material *material, Outbox *outbox, GError **error);

bool write_output(const Material *material, Outbox *outbox, Progress progress, GError **error);
