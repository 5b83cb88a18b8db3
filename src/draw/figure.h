/* A puzzle as a figure on paper: walls, markers and solution. */
#pragma once

#include "draw/subject.h"

/* In cells: room for the outer wall, which stands astride the grid's edge. */
constexpr double FIGURE_WALL_ALLOWANCE = 0.6;

/* What the outer walls add to a grid's width and height, in cells. */
double figure_outer_walls(const Style *style);

/* The width of a cell, in points, when a grid of `extent` cells fills the frame. */
double figure_cell(const Style *style, Vec extent, Box frame, double border);

void figure_draw(Drawing *drawing, const Figure *figure);
