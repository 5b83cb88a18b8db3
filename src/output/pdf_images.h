/* Pictures in a PDF. */
#pragma once

#include "output/backend.h"
#include "output/haru.h"

void pdf_images_add(const Haru *haru, HaruDict *objects, const Image *image, const Print *print);
