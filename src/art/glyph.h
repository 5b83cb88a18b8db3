/* A font, and the shape of one of its letters. */
#pragma once

#include "art/face.h"
#include "art/path.h"

/* Text is shaped once at this size, and scaled where it is placed. */
constexpr int TEXT_EM = 1000;

typedef struct {
    const char *family;
    bool bold, italic, small_caps;
    bool forbids_synthesis; /* a family with no bold or italic face is set in its regular one */
    bool lining;            /* its digits are all as tall as capitals */
    bool upright; /* for a line that will be turned to run down: ideographs stand up in it */
} Font;

/* Owned by the typesetter. */
typedef struct {
    const Face *face;
    uint32_t index;  /* in that */
    uint16_t code;   /* as face_code gives it */
    uint8_t latin;   /* the Latin-1 character that the font maps to it, or 0 */
    int32_t advance; /* as it is set */
    int32_t width;   /* as face_width gives it */
    Path *outline;
    Box ink;
} Glyph;
