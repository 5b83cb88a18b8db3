/* The letters or numbers in a puzzle's cells, set clear of the walls. */
#pragma once

#include "draw/subject.h"

/* In points: the room between walls in which clues of so many characters can be set in that size.
 */
double clue_type_room(unsigned characters, double size);

/* `clear` is the least width of a cell between its walls. Type that would be too small is an error
 * of the typesetter's, but a solved figure does without. */
void clue_type_draw(Drawing *drawing, const Figure *figure, Place place, double clear);
