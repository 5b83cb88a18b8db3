/* The stage that makes the puzzles: none twice, and each sorted chapter in rising order. */
#pragma once

#include "publish/request.h"
#include "puzzle/shelf.h"

typedef struct Maker Maker;

/* For sized records. Checking the pages leaves cores idle while fonts load, so if the first mazes
 * are small they are begun at once: a few hundredths of a second's work, which a refusal drops. */
Maker *maker_new(const Request *request, GArray *records, Shelf *shelf, Progress progress);
void maker_free(Maker *maker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Maker, maker_free)

/* Gives each record its puzzle, made or saved, and sorts the records. */
bool make_puzzles(Maker *maker, GError **error);
