/* Suiting one maze, and its marks, to the frame that it will have on a plain page. */
#pragma once

#include "publish/request.h"
#include "puzzle/shelf.h"

/* Completes the recipe and the look of a maze that is to be made, or refuses what cannot fit. */
bool suit_maze(const Request *request, Record *record, Shelf *shelf, GError **error);

/* Completes the look of a maze that has its size. */
void suit_marks(const Book *book, Record *record);

/* The frame that its size is first chosen for, whatever texts its page has. */
Frame suit_get_nominal_frame(const Book *book, const Record *record);
