/* The command that makes a maze again. */
#pragma once

#include "settings/option.h"

/* Every option that decides the maze, but for its size and seed. Each is shown as the program
 * spells it, so that the way it was typed changes no page. The caller frees the text. */
char *caption_command(const Values *values);

/* What one option adds to that, as in " --grid hex"; or null. The caller frees it. */
char *caption_part(const Option *option, const Values *values);
