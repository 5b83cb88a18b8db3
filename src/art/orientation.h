/* Reads the EXIF orientation of PNG and WebP files, which gdk-pixbuf's loaders ignore. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Sets the option "orientation" of `pixbuf`, which was decoded from `file`, if the file has one. */
void orientation_copy_from_exif(GBytes *file, GdkPixbuf *pixbuf);
