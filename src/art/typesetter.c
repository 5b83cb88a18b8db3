/* Lends sets of fonts to threads, remembers short texts, and keeps the first error. */
#include "art/typesetter.h"

#include "art/shaper.h"

#include <pthread.h>

/* A set of Pango's objects serves one thread at a time, and takes milliseconds to make. So a run
 * begins with one, and may add another for each so many texts. */
constexpr int TEXTS_PER_SET = 500;

/* The first so many texts that are not wrapped are kept: labels and running heads come again. */
constexpr int KEPT_TEXTS = 64;

typedef struct {
    Font font;
    Text *line;
} Kept;

struct Typesetter {
    pthread_mutex_t lock;
    pthread_cond_t returned;
    GPtrArray *idle; /* of Fonts */
    size_t sets, texts;
    GArray *kept;
    GError *error;
    PangoLanguage *language;
    bool right_to_left;
};

Typesetter *typesetter_new(const char *language, bool right_to_left)
{
    Typesetter *typesetter = g_new0(Typesetter, 1);
    typesetter->language = pango_language_from_string(language);
    typesetter->right_to_left = right_to_left;
    pthread_mutex_init(&typesetter->lock, nullptr);
    pthread_cond_init(&typesetter->returned, nullptr);
    typesetter->idle = g_ptr_array_new_with_free_func((GDestroyNotify)fonts_free);
    typesetter->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    return typesetter;
}

void typesetter_free(Typesetter *typesetter)
{
    for (guint i = 0; i < typesetter->kept->len; i++)
        text_free(g_array_index(typesetter->kept, Kept, i).line);
    g_array_unref(typesetter->kept);
    g_ptr_array_unref(typesetter->idle);
    pthread_cond_destroy(&typesetter->returned);
    g_clear_error(&typesetter->error);
    pthread_mutex_destroy(&typesetter->lock);
    g_free(typesetter);
}

Text *typesetter_line(Typesetter *typesetter, Font font, const char *utf8)
{
    g_autoptr(GPtrArray) lines = typesetter_shape(typesetter, font, utf8, (Wrap){});
    return lines->len ? g_ptr_array_steal_index(lines, 0) : nullptr;
}

void typesetter_fail(Typesetter *typesetter, GError *error)
{
    pthread_mutex_lock(&typesetter->lock);
    if (typesetter->error)
        g_error_free(error);
    else
        typesetter->error = error;
    pthread_mutex_unlock(&typesetter->lock);
}

bool typesetter_check(Typesetter *typesetter, GError **error)
{
    pthread_mutex_lock(&typesetter->lock);
    const bool ok = !typesetter->error;
    if (!ok)
        g_propagate_error(error, g_error_copy(typesetter->error));
    pthread_mutex_unlock(&typesetter->lock);
    return ok;
}

static Fonts *borrow_fonts(Typesetter *typesetter)
{
    pthread_mutex_lock(&typesetter->lock);
    typesetter->texts++;
    while (!typesetter->idle->len && typesetter->sets > typesetter->texts / TEXTS_PER_SET)
        pthread_cond_wait(&typesetter->returned, &typesetter->lock);
    GPtrArray *idle = typesetter->idle;
    Fonts *fonts = idle->len ? g_ptr_array_steal_index(idle, idle->len - 1) : nullptr;
    typesetter->sets += !fonts;
    pthread_mutex_unlock(&typesetter->lock);
    return fonts ? fonts : fonts_new(typesetter->language);
}

static void return_fonts(Typesetter *typesetter, Fonts *fonts)
{
    pthread_mutex_lock(&typesetter->lock);
    g_ptr_array_add(typesetter->idle, fonts);
    pthread_cond_signal(&typesetter->returned);
    pthread_mutex_unlock(&typesetter->lock);
}

static bool font_equal(Font a, Font b)
{
    return a.bold == b.bold && a.italic == b.italic && a.small_caps == b.small_caps &&
           a.forbids_synthesis == b.forbids_synthesis && a.lining == b.lining &&
           a.upright == b.upright && g_str_equal(a.family, b.family);
}

static bool recall(Typesetter *typesetter, Font font, const char *utf8, GPtrArray *lines)
{
    pthread_mutex_lock(&typesetter->lock);
    for (guint i = 0; i < typesetter->kept->len && !lines->len; i++) {
        const Kept *kept = &g_array_index(typesetter->kept, Kept, i);
        if (g_str_equal(kept->line->utf8, utf8) && font_equal(kept->font, font))
            g_ptr_array_add(lines, text_copy(kept->line));
    }
    pthread_mutex_unlock(&typesetter->lock);
    return lines->len;
}

static void keep(Typesetter *typesetter, Font font, const Text *line)
{
    pthread_mutex_lock(&typesetter->lock);
    if (typesetter->kept->len < KEPT_TEXTS)
        g_array_append_vals(typesetter->kept, &(Kept){font, text_copy(line)}, 1);
    pthread_mutex_unlock(&typesetter->lock);
}

GPtrArray *typesetter_shape(Typesetter *typesetter, Font font, const char *utf8, Wrap wrap)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)text_free);
    if (wrap.width == 0 && recall(typesetter, font, utf8, lines))
        return lines;
    Fonts *fonts = borrow_fonts(typesetter);
    GError *error = nullptr;
    shaper_add_lines(fonts, font, utf8, wrap, typesetter->right_to_left, lines, &error);
    return_fonts(typesetter, fonts);
    if (error) {
        typesetter_fail(typesetter, error);
        g_ptr_array_set_size(lines, 0);
    } else if (wrap.width == 0 && lines->len == 1) {
        keep(typesetter, font, lines->pdata[0]);
    }
    return lines;
}
