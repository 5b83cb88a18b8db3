/* All use of libharu, much of it below its documented interface: parts that 2.3 and 2.4 export
 * alike. No other file includes its header. */
#pragma once

#include "base/outbox.h"

typedef struct Haru Haru;

/* libharu's own objects, which only haru.c looks into. */
typedef void HaruDict;
typedef void HaruArray;

/* Called for each page in turn while the file is written; the page's content is what it returns.
 * Null stops the writing. */
typedef GBytes *(*HaruFillPage)(void *context, size_t index, HaruDict *page);

/* Called once all pages are written, to add what they used to their shared resources. False stops
 * the writing. */
typedef bool (*HaruFillResources)(void *context, HaruDict *resources);

/* A document of `count` empty pages. The first error sticks, and haru_save reports it. */
Haru *haru_new(size_t count, HaruFillPage fill_page, HaruFillResources fill_resources,
               void *context);
void haru_free(Haru *haru);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Haru, haru_free)

HaruDict *haru_info(const Haru *haru);
HaruDict *haru_catalog(const Haru *haru);
HaruDict *haru_trailer(const Haru *haru);
HaruDict *haru_add_bookmark(const Haru *haru);

/* Makes the file PDF 1.`minor`, from 3 to 7. */
void haru_set_version(const Haru *haru, unsigned minor);

/* The page's object number, for a reference in verbatim entries. */
unsigned haru_page_object(const Haru *haru, size_t index);

/* False with no `error` if a callback stopped it. A failed write is reported by the file. */
bool haru_save(Haru *haru, OutFile *file, GError **error);

/* Each adds a value to a dictionary under `key`, or with no key to an array, and returns it. */
HaruDict *haru_add_dict(const Haru *haru, void *parent, const char *key, bool indirect);
HaruArray *haru_add_array(const Haru *haru, void *parent, const char *key);
void haru_add_name(const Haru *haru, void *parent, const char *key, const char *name);
void haru_add_number(const Haru *haru, void *parent, const char *key, int number);
void haru_add_true(const Haru *haru, void *parent, const char *key);
void haru_add_numbers(const Haru *haru, void *parent, const char *key, const double *numbers,
                      size_t count);
void haru_add_bytes(const Haru *haru, void *parent, const char *key, const void *bytes,
                    size_t size);

/* For people to read: in any script. */
void haru_add_text(const Haru *haru, void *parent, const char *key, const char *utf8);

/* Entries to be written as they stand, once to a dictionary. They take a tenth of the memory of
 * libharu's own, which also escapes each slash of a string and so hides "PDF/X" from checkers. */
void haru_add_verbatim(HaruDict *parent, const char *entries);

/* Compresses the bytes. */
HaruDict *haru_add_stream(const Haru *haru, void *parent, const char *key, const void *bytes,
                          size_t size);

HaruDict *haru_add_jpeg(const Haru *haru, void *parent, const char *key, GBytes *jpeg);
