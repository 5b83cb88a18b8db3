/* Drawing the blocks of a page, once they are arranged. */
#pragma once

#include "layout/block.h"
#include "layout/page.h"

/* It uses the blocks' text up, so each can be painted once. */
void paint_page(Block *root, const Canvas *canvas, Page *page);
