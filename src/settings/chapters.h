/* The chapters and free pages of a book; a batch has one chapter. */
#pragma once

#include "settings/sources.h"

/* Fills the sources' chapters, free pages and records. */
bool chapters_add(Sources *sources, Book *book, GError **error);
