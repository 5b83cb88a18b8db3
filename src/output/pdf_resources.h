/* The fonts, images and stamps that the pages of a PDF use. */
#pragma once

#include "output/backend.h"
#include "output/haru.h"

typedef struct Resources Resources;

Resources *resources_new(void);
void resources_free(Resources *resources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Resources, resources_free)

/* Call it for the pages in order, so that the result does not depend on threads. */
void resources_note(Resources *resources, const Page *page, const GArray *stamps);

bool resources_embed(const Resources *resources, const Haru *haru, HaruDict *dict,
                     const Print *print, GError **error);
