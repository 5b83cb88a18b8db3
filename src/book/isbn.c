#include "book/isbn.h"

#include <zint.h>

/* An EAN-13 is 95 modules wide. Its guards, at both ends and in the middle, reach down between the
 * digits, each of which stands under 7 modules. */
constexpr int MODULES = 95;
constexpr int GUARD = 3;
constexpr int MIDDLE = 45;
constexpr int MIDDLE_GUARD = 5;
constexpr int DIGIT = 7;
constexpr int DIGITS = 13;

/* 114% of the standard's: a whole number of dots at 600 dpi. */
constexpr double MODULE = 0.015 * INCH;
constexpr int BAR_HEIGHT = 58; /* in modules, as are the next three */
constexpr int GUARD_HEIGHT = 63;
constexpr double DIGIT_SIZE = 9.0;
constexpr double FIRST_DIGIT = -5.0;

typedef struct zint_symbol Barcode;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Barcode, ZBarcode_Delete)

/* Nine digits or more, and the last character; empty if the text has no such run. */
static char *digits_in(const char *text)
{
    g_autoptr(GRegex) number =
        g_regex_new("(?<!ISBN-|ISBN-1)[0-9](?:[\\p{Pd}\\p{Zs}]?[0-9]){8,}(?:[\\p{Pd}\\p{Zs}]?X)?",
                    G_REGEX_CASELESS, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    g_autofree char *found =
        g_regex_match(number, text, 0, &match) ? g_match_info_fetch(match, 0) : g_strdup("");
    GString *digits = g_string_new(nullptr);
    for (const char *at = found; *at; at++)
        if (g_ascii_isalnum(*at))
            g_string_append_c(digits, g_ascii_toupper(*at));
    return g_string_free(digits, FALSE);
}

/* Null if they are no ISBN. */
static Barcode *encode(const char *digits)
{
    g_autoptr(Barcode) barcode = ZBarcode_Create();
    barcode->symbology = BARCODE_ISBNX;
    return ZBarcode_Encode_and_Buffer_Vector(barcode, (const unsigned char *)digits, 0, 0)
               ? nullptr
               : g_steal_pointer(&barcode);
}

bool isbn_check(const char *text, GError **error)
{
    g_autofree char *digits = digits_in(text);
    if (strlen(digits) != DIGITS && strlen(digits) != 10)
        return error_usage(error, "\"%s\" should have 13 digits, or 10 if it is an old one", text);
    g_autoptr(Barcode) barcode = encode(digits);
    return barcode || error_usage(error,
                                  "\"%s\" is no ISBN: its last digit does not agree with the rest, "
                                  "or it begins with neither 978 nor 979; check it for a slip",
                                  text);
}

static Path *bars_of(const Barcode *barcode)
{
    Path *bars = path_new();
    const struct zint_vector_rect *first = barcode->vector->rectangles; /* one module wide */
    for (const struct zint_vector_rect *bar = first; bar; bar = bar->next) {
        const int32_t x = (int32_t)lrintf((bar->x - first->x) / first->width);
        const bool guards =
            x < GUARD || x >= MODULES - GUARD || (x >= MIDDLE && x < MIDDLE + MIDDLE_GUARD);
        g_autoptr(Path) box =
            path_box((Vec){bar->width / first->width, guards ? GUARD_HEIGHT : BAR_HEIGHT}, 0);
        path_append(bars, box, (Point){x, 0});
    }
    return bars;
}

void isbn_draw(Drawing *drawing, const char *text, Box box, Typesetter *typesetter, Font font)
{
    g_autofree char *digits = digits_in(text);
    g_autoptr(Barcode) barcode = encode(digits);
    const Vec middle = {(MODULES + FIRST_DIGIT) / 2, (BAR_HEIGHT + DIGIT_SIZE) / 2};
    const Place place = {vec_along(box_centre(box), middle, -MODULE), .scale = MODULE};
    drawing_path(drawing, bars_of(barcode), place, (Pen){.color = COLOR_BLACK});
    for (int i = 0; i < DIGITS; i++) {
        const double x =
            i ? GUARD + DIGIT * (i - 0.5) + (i > DIGITS / 2) * MIDDLE_GUARD : FIRST_DIGIT;
        Text *digit =
            typesetter_line(typesetter, font, (const char[]){(char)barcode->text[i], '\0'});
        if (digit)
            drawing_text_centred(drawing, digit,
                                 place_point(place, (Vec){x, BAR_HEIGHT + 0.55 * DIGIT_SIZE}),
                                 DIGIT_SIZE * MODULE, COLOR_BLACK);
    }
}
