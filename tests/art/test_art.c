/* Reading pictures as cameras and editors save them, and curling quotation marks. */
#include "../support/shell.h"
#include "art/decode.h"
#include "art/jpeg.h"
#include "art/quotes.h"

#include <zlib.h>

/* A big-endian TIFF header with one tag: orientation 6, a quarter turn clockwise. */
static const uint8_t exif[] = {'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0,
                               3,   0,   0, 0,  1, 0, 6, 0, 0, 0, 0, 0,    0};

static GByteArray *read_bytes(const char *path)
{
    char *contents;
    gsize size;
    assert_true(g_file_get_contents(path, &contents, &size, nullptr));
    return g_byte_array_new_take((guint8 *)contents, size);
}

static void insert_bytes(GByteArray *array, guint offset, const void *bytes, guint size)
{
    const guint tail_size = array->len - offset;
    g_byte_array_set_size(array, array->len + size);
    memmove(array->data + offset + size, array->data + offset, tail_size);
    memcpy(array->data + offset, bytes, size);
}

static GdkPixbuf *decode_bytes(const GByteArray *bytes)
{
    assert_true(g_file_set_contents("picture", (const char *)bytes->data, bytes->len, nullptr));
    return decode_pixels("picture", 100, nullptr);
}

/* The source is 40 by 20, and black on its left half; turned, that half is on top. */
static void assert_turned(const GByteArray *file)
{
    g_autoptr(GdkPixbuf) pixbuf = decode_bytes(file);
    assert_non_null(pixbuf);
    assert_int_equal(gdk_pixbuf_get_width(pixbuf), 20);
    assert_int_equal(gdk_pixbuf_get_height(pixbuf), 40);
    assert_true(*gdk_pixbuf_read_pixels(pixbuf) < 32);
}

TEST(a_png_is_turned_by_its_exif_chunk)
{
    must("convert -size 20x20 xc:black xc:white +append PNG24:a.png");
    g_autoptr(GByteArray) png = read_bytes("a.png");
    g_autoptr(GByteArray) chunk = g_byte_array_new();
    g_byte_array_append(chunk, (const guint8[]){0, 0, 0, sizeof exif, 'e', 'X', 'I', 'f'}, 8);
    g_byte_array_append(chunk, exif, sizeof exif);
    const guint32 checksum = GUINT32_TO_BE(crc32(0, chunk->data + 4, chunk->len - 4));
    g_byte_array_append(chunk, (const guint8 *)&checksum, 4);
    insert_bytes(png, png->len - 12, chunk->data, chunk->len);
    assert_turned(png);
}

TEST(a_webp_is_turned_by_its_exif_chunk)
{
    must("convert -size 20x20 xc:black xc:white +append a.webp");
    g_autoptr(GByteArray) webp = read_bytes("a.webp");
    insert_bytes(webp, 12,
                 (const guint8[]){'V', 'P', '8', 'X', 10, 0, 0, 0, 8, 0, 0, 0, 39, 0, 0, 19, 0, 0},
                 18);
    g_byte_array_append(webp, (const guint8[]){'E', 'X', 'I', 'F', sizeof exif, 0, 0, 0}, 8);
    g_byte_array_append(webp, exif, sizeof exif);
    memcpy(webp->data + 4, &(guint32){GUINT32_TO_LE(webp->len - 8)}, 4);
    assert_turned(webp);
}

TEST(a_jpeg_may_have_fill_bytes_but_must_be_whole)
{
    must("convert -size 64x64 gradient: a.jpg");
    g_autoptr(GByteArray) jpeg = read_bytes("a.jpg");
    insert_bytes(jpeg, 2, "\xff\xff\xff", 3);
    g_autoptr(GdkPixbuf) pixbuf = decode_bytes(jpeg);
    assert_non_null(pixbuf);
    assert_null(decode_bytes(g_byte_array_set_size(jpeg, jpeg->len - 20)));
}

TEST(a_cmyk_jpeg_is_recognized_with_any_subsampling)
{
    static const char *const factors[] = {"1x1", "2x2", "2x2,1x1,1x1,2x2"};
    for (size_t i = 0; i < G_N_ELEMENTS(factors); i++) {
        must("convert -size 32x16 xc:navy -colorspace CMYK -sampling-factor %s a.jpg", factors[i]);
        g_autoptr(GBytes) jpeg = g_byte_array_free_to_bytes(read_bytes("a.jpg"));
        Point size = {0, 0};
        assert_int_equal(jpeg_kind(jpeg, &size), JPEG_CMYK);
        assert_true(size.x == 32 && size.y == 16);
        g_autofree uint8_t *inks = jpeg_unpack_cmyk(jpeg, size);
        assert_non_null(inks);
    }
}

TEST(elisions_get_apostrophes_and_measures_get_primes)
{
    static const char *const cases[][2] = {
        {"'Tis rock 'n' roll, 5'3\"", "’Tis rock ’n’ roll, 5′3″"},
        {"\"Level 3\" and 'page 4'", "“Level 3” and ‘page 4’"},
        {"\"He is 5'3\" tall\"", "“He is 5′3″ tall”"},
        {"the 1990's 'nice' 'Emma' 'N'", "the 1990’s ‘nice’ ‘Emma’ ‘N’"},
        {"'Pip's 3'", "‘Pip’s 3’"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *curled = quotes_curled(cases[i][0], "“”");
        assert_string_equal(curled, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_is_turned_by_its_exif_chunk),
        cmocka_unit_test(a_webp_is_turned_by_its_exif_chunk),
        cmocka_unit_test(a_jpeg_may_have_fill_bytes_but_must_be_whole),
        cmocka_unit_test(a_cmyk_jpeg_is_recognized_with_any_subsampling),
        cmocka_unit_test(elisions_get_apostrophes_and_measures_get_primes),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
