/* The pictures that need no file: our own, and emoji. */
#pragma once

#include "art/picture.h"
#include "art/typesetter.h"

/* Whether the name begins with a pictograph, and so is no built-in's and no file's. */
bool clipart_is_emoji(const char *name);

/* Whether it is an emoji or the name of a built-in picture, and so no file. */
bool clipart_is_named(const char *name);

/* A built-in picture, which must exist, or an emoji from an installed font. */
Picture *clipart_load(Typesetter *typesetter, const char *name, GError **error);
