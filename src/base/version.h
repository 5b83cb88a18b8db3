/* The release number; the Makefile reads it from here. */
#pragma once

#define MAZEPRESS_VERSION "3.0.0"
