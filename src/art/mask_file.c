#include "art/mask_file.h"

#include "art/contour.h"
#include "art/cutout.h"
#include "art/decode.h"
#include "art/tidy.h"
#include "base/infile.h"
#include "base/limit.h"

constexpr int RASTER_SIDE = 1024; /* a fifth of a millimetre on a page */
constexpr int LEAST_SHEET = 16;   /* pixels */

constexpr double FRAME_LINE = 0.03; /* the most of its width that the line of a frame takes */
/* A figure that is under this share of a frame is a detail of a box, such as a knob. */
constexpr double LEAST_FRAMED = 0.12;
constexpr double MOST_FIGURE = 0.9; /* of a picture whose own ground has room for a maze */

Silhouette *mask_file_parse(const char *utf8, const char *path, bool inverted, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(utf8, "\n", -1);
    glong width = 0;
    glong height = 0;
    for (glong y = 0; lines[y]; y++) {
        if (strchr(g_strchomp(lines[y]), '\t')) {
            error_usage(error, "%s:%ld: a tab has no clear width; use spaces", path, y + 1);
            return nullptr;
        }
        width = MAX(width, g_utf8_strlen(lines[y], -1));
        height = *lines[y] ? y + 1 : height;
    }
    if (width > LIMIT_SIDE || height > LIMIT_SIDE || width * height > LIMIT_CELLS) {
        error_usage(error, "%s is %ld by %ld characters, more than a maze can have", path, width,
                    height);
        return nullptr;
    }
    g_autoptr(Bitmap) whole = bitmap_new((int)width, (int)height);
    /* Dots around the figure are kept, so that a grid of its size has a cell for each character. */
    g_autoptr(Bitmap) typed = bitmap_new((int)width, (int)height);
    for (int y = 0; y < height; y++) {
        const char *at = lines[y];
        for (int x = 0; *at; x++, at = g_utf8_next_char(at)) {
            const gunichar character = g_utf8_get_char(at);
            *bitmap_pixel(typed, x, y) = !g_unichar_isspace(character);
            *bitmap_pixel(whole, x, y) =
                *bitmap_pixel(typed, x, y) && !g_utf8_strchr("._-0·░□⬜", -1, character);
        }
    }
    g_autoptr(Bitmap) rest = inverted ? bitmap_inverted(whole, 0) : nullptr;
    Bitmap *bitmap = bitmap_crop(rest ? rest : whole, typed);
    if (bitmap)
        return silhouette_of_cells(bitmap);
    error_usage(error, "%s is blank; mark the cells of the maze with %s", path,
                inverted ? "dots, since --invert is given" : "#");
    return nullptr;
}

static Bitmap *find_figure(const GdkPixbuf *picture)
{
    Bitmap *figure = cutout_figure(picture);
    tidy_specks(figure);
    tidy_line_art(figure);
    return figure;
}

/* If what was found is a frame, or a sheet of paper on a table: the figure that is drawn in that.
 * Else null. */
static Bitmap *find_framed(GdkPixbuf *picture, const Bitmap *found)
{
    const Box sheet = tidy_find_sheet(found);
    const Box inside = box_inset(sheet, FRAME_LINE * MIN(sheet.width, sheet.height));
    const double scale = MIN((double)gdk_pixbuf_get_width(picture) / found->width,
                             (double)gdk_pixbuf_get_height(picture) / found->height);
    if (MIN(inside.width, inside.height) < LEAST_SHEET)
        return nullptr;
    g_autoptr(GdkPixbuf) part =
        gdk_pixbuf_new_subpixbuf(picture, (int)(scale * inside.x), (int)(scale * inside.y),
                                 (int)(scale * inside.width), (int)(scale * inside.height));
    if (!cutout_is_on_paper(part))
        return nullptr;
    g_autoptr(Bitmap) figure = find_figure(part);
    const double share = bitmap_area(figure) / figure->width / figure->height;
    return share > LEAST_FRAMED && tidy_find_sheet(figure).width == 0 ? g_steal_pointer(&figure)
                                                                      : nullptr;
}

Silhouette *mask_file_load(const char *path, bool inverted, GError **error)
{
    if (infile_has_extension(path, ".txt")) {
        g_autoptr(GBytes) bytes = infile_read(path, LIMIT_TEXT_FILE, error);
        g_autofree char *text = bytes ? infile_text(bytes, path, error) : nullptr;
        return text ? mask_file_parse(text, path, inverted, error) : nullptr;
    }
    g_autoptr(GdkPixbuf) picture = decode_pixels(path, RASTER_SIDE, error);
    if (!picture)
        return nullptr;
    g_autoptr(Bitmap) found = find_figure(picture);
    g_autoptr(Bitmap) framed = find_framed(picture, found);
    const Bitmap *whole = framed ? framed : found;
    g_autoptr(Bitmap) figure = bitmap_crop(whole, whole);
    if (!figure) {
        error_usage(error, "%s is blank; a picture needs a figure that stands out from its ground",
                    path);
        return nullptr;
    }
    const bool roomy =
        figure->width < MOST_FIGURE * whole->width && figure->height < MOST_FIGURE * whole->height;
    g_autoptr(Bitmap) ground = inverted && roomy ? bitmap_inverted(whole, 0) : nullptr;
    Silhouette *silhouette = silhouette_new(contour_of_bitmap(ground ? ground : figure));
    if (inverted && !roomy)
        silhouette_invert(silhouette);
    return silhouette;
}
