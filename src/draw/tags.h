/* Finds room beside a figure for arrows, marks and labels. The figure may have to move for them, so
 * they need only fit its frame together with it, wherever that leaves them. */
#pragma once

#include "draw/subject.h"

constexpr int TAGS_MOST = 24;

typedef struct {
    const Figure *figure;
    Place place;
    double clearance; /* from the walls, and between tags */
    double wall;      /* the weight of the outer one */
    Box all;          /* around the figure and its tags */
    Box taken[TAGS_MOST];
    size_t count;
} Tags;

Tags tags_for(const Figure *figure, Place place, double wall);

void tags_reserve(Tags *tags, Box box);

bool tags_overlaps_figure(const Tags *tags, Box box);

/* Whether the box is that far from the figure and from every tag. */
bool tags_is_clear(const Tags *tags, Box box, double clearance);

typedef struct {
    Vec size;
    Box anchor;
    Vec way;               /* from the anchor, where it is best; zero if any will do */
    double reach;          /* the farthest that it may be from the anchor */
    bool needs_sight_line; /* no part of the figure may lie between it and the anchor */
} Wish;

/* Reserves the best box for the wish, if there is one. */
bool tags_place(Tags *tags, Wish wish, Box *found);

/* Likewise, but only on the line that leaves the anchor's centre along `wish.way`, a unit vector,
 * so that this line passes through the middle half of the box. */
bool tags_place_in_line(Tags *tags, Wish wish, Box *found);

/* How far the figure and its tags must move to be within the frame. */
Vec tags_shift(const Tags *tags);
