/* What goes to standard error: progress, the summary and errors. */
#pragma once

#include "publish/publish.h"
#include "settings/settings.h"

typedef struct {
    gint64 due; /* of the next report, in microseconds */
    bool shown;
} Meter;

/* Reports nothing unless standard error is a terminal and the run is a long one. */
Progress status_progress(Meter *meter);
void status_erase(Meter *meter);

void status_summary(const Settings *settings, const Summary *summary);

/* One line, whatever the message holds. */
void status_line(const char *message);
