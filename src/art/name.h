/* The silhouette of a name, or of any few words. */
#pragma once

#include "art/silhouette.h"
#include "art/typesetter.h"

Silhouette *name_silhouette(Typesetter *typesetter, const char *family, const char *utf8,
                            GError **error);
