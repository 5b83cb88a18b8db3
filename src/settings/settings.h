/* The settings of a run: the request that a command line, a book file, a template and their data
 * add up to. */
#pragma once

#include "settings/sources.h"

typedef struct {
    Request request;
    bool quiet;
    Sources *sources; /* that the request points into */
} Settings;

Settings *settings_new(const Call *call, GError **error);
void settings_free(Settings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_free)
