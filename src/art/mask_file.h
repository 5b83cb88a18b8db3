/* The silhouette in a user's file. */
#pragma once

#include "art/silhouette.h"

/* The figure in a picture, or its ground; or a .txt file, read by mask_file_parse. */
Silhouette *mask_file_load(const char *path, bool inverted, GError **error);

/* A character a cell: spaces, . _ - 0 and pale squares are blank, and all else is ink; or the
 * other way about. */
Silhouette *mask_file_parse(const char *utf8, const char *path, bool inverted, GError **error);
