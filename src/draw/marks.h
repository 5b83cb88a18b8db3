/* What shows a figure's start and finish: arrows, marks and labels at gates, symbols inside. */
#pragma once

#include "draw/setting.h"

/* Pale, enlarged symbols to go under the walls, so that a small cell can be found. */
void marks_draw_halos(Drawing *drawing, const Setting *setting);

/* The drawing takes the setting's words. */
void marks_draw(Drawing *drawing, Setting *setting);

/* Small pictures, wherever the figure's frame has room to spare. */
void marks_draw_scenery(Drawing *drawing, Setting *setting);
