/* Where a figure goes in its frame, and its arrows, marks and labels beside it. */
#pragma once

#include "draw/tags.h"

/* What shows the start, or the finish. */
typedef struct {
    bool gated;
    Vec mouth, outward; /* of its gate */
    double arrow_length;
    Box mark;   /* of no size, if it has none there */
    Text *word; /* or null */
    Box label;  /* if it has no gate, this holds its symbol too, as a key */
    int turns;  /* of the label, where nothing else would fit */
} Signs;

typedef struct {
    Tags tags;
    Weights weights;
    Signs signs[2];
    struct {
        Text *word; /* or null */
        Box box;
    } floors[LIMIT_FLOORS]; /* their names */
    double type_size;
    Vec shift; /* by which all of it is to move */
} Setting;

constexpr double SETTING_KEY_INDENT = 1.4; /* in ems: of the label in a key, past its symbol */

/* The figure is made smaller where its marks and labels need that. */
Setting setting_for(const Figure *figure, const Style *style, Place place);
void setting_clear(Setting *setting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Setting, setting_clear)
