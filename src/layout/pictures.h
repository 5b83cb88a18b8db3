/* The pictures of a run, each loaded once. Any thread may ask for one. */
#pragma once

#include "art/picture.h"
#include "art/typesetter.h"

typedef struct Pictures Pictures;

/* The typesetter, for emoji, must outlive it. */
Pictures *pictures_new(Typesetter *typesetter);
void pictures_free(Pictures *pictures);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pictures, pictures_free)

/* That of a file is sharp enough to print `side` points long. It belongs to `pictures`. */
Picture *pictures_get(Pictures *pictures, const char *name, double side, bool grey, Color ground,
                      GError **error);

/* Likewise, to cover a box of that size, past whose edges some of it may reach. */
Picture *pictures_get_covering(Pictures *pictures, const char *name, Vec size, bool grey,
                               Color ground, GError **error);

/* Those (Picture) that have a line each in `names`, as pictures_get gives them. Only one thread may
 * ask for these. */
const GPtrArray *pictures_get_all(Pictures *pictures, const char *names, double side, bool grey,
                                  GError **error);

/* Whether any built-in picture has been requested but the plain star and disc. */
bool pictures_has_illustration(const Pictures *pictures);

/* The files (strings) that have been asked for. */
const GPtrArray *pictures_paths(const Pictures *pictures);
