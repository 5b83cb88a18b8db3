/* A page as a PDF content stream, made and compressed without libharu so that any thread can. */
#pragma once

#include "output/backend.h"

typedef struct {
    char text[24];
} ObjectName;

/* Of an image or a stamp. */
ObjectName pdf_object_name(uint64_t id);

/* A picture or a border, which the file holds once however many pages show it. */
typedef struct {
    uint64_t id;
    GString *content;
} Stamp;

/* `stamps` gets those that the content names. */
GBytes *pdf_content(const Page *page, const Print *print, GArray **stamps);
