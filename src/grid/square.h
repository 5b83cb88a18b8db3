/* The sides of a square cell, for what works on that grid alone. */
#pragma once

enum { SQUARE_NORTH, SQUARE_EAST, SQUARE_SOUTH, SQUARE_WEST };
