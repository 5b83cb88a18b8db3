/* The algorithms, a file each. Each carves a spanning tree into a maze whose walls all stand. */
#pragma once

#include "carve/carver.h"

void aldous_broder_carve(const Carver *carver);
void ana_hori_carve(const Carver *carver);
void backtracker_carve(const Carver *carver);
void binary_tree_carve(const Carver *carver);
void bo_taoshi_carve(const Carver *carver);
void division_carve(const Carver *carver);
void eller_carve(const Carver *carver);
void growing_tree_carve(const Carver *carver);
void hunt_and_kill_carve(const Carver *carver);
void kabe_nobashi_carve(const Carver *carver);
void kruskal_carve(const Carver *carver);
void prim_carve(const Carver *carver);
void sidewinder_carve(const Carver *carver);
void wilson_carve(const Carver *carver);
