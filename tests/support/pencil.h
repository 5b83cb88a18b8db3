/* Solves a rendered page from its pixels, as a buyer would with a pencil of 0.5 mm. */
#pragma once

#include "graph.h"

#include <stdint.h>

/* A grey page at PAGE_DPI, with 0 for black. */
typedef struct {
    int width, height;
    uint8_t *pixels;
} GreyImage;

constexpr int PAGE_DPI = 254;
constexpr double PIXELS_PER_MM = PAGE_DPI / 25.4;
/* A darker pixel stops the pencil. The shading of a name is just paler. */
constexpr int MAX_INK_LEVEL = 160;

/* Reads a binary PGM file, as pdftoppm -gray writes it. */
GreyImage *grey_image_load(const char *path);
void grey_image_free(GreyImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GreyImage, grey_image_free)

/* Checks the page's one maze, which `graph` describes and which has two gates. The pencil must get
 * from the open page to both arrows, and through the maze from one to the other, with no leak and
 * no false loop. Tunnels and stairs are taken from the graph. If `has_marks`, a picture must lie on
 * the axis of each arrow. Returns null, or the first fault as a message that the caller frees. */
char *pencil_solve_page(const GreyImage *page, const Graph *graph, bool has_marks);
