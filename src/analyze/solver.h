/* The model of a solver, and the effort that it expects to spend: see mazepress-difficulty(7). */
#pragma once

#include "analyze/tree.h"

constexpr int SOLVER_GLANCE = 3;   /* a dead end this deep is seen to be one without entering it */
constexpr int SOLVER_TURN = 4;     /* in cells; what a right angle took people in screen studies */
constexpr int SOLVER_DECISION = 4; /* a fork with a real choice is taken to cost as much again */
/* At each end of a stair: to read its letter, or to find that again. */
constexpr int SOLVER_STAIR = 10;
/* People hop to another branch when one drags on: after this toll, plus this part of the
 * route's. Without that, a short route beside one vast decoy would be the hardest of all. */
constexpr int SOLVER_PATIENCE = 60;
constexpr int SOLVER_PATIENCE_PART = 12;

/* What lies beyond a passage, in one direction. */
typedef struct {
    uint32_t depth; /* in cells, to the farthest dead end */
    uint32_t toll;  /* of all the cells that a solver would enter; 0 if dismissed at a glance */
} Branch;

/* A branch that is neither the route nor dismissed. */
typedef struct {
    uint32_t place; /* on the route */
    Node first;
    Branch branch;
} Decoy;

typedef struct {
    Tree *tree;
    uint8_t *toll;     /* by node: the cost of passing through it */
    uint8_t *ways;     /* by node: how many of its branches are not dismissed */
    Branch *down, *up; /* by node: into it from its parent, and into its parent from it */

    /* The last route that was walked, and its decoys in order. */
    Node *route;
    uint32_t *forks; /* the places on it that may have one */
    Decoy *decoys;
    uint32_t length, decoy_count;
} Solver;

typedef struct {
    double effort[2]; /* from the first end, and from the second */
    uint32_t length;  /* in cells */
    uint32_t forks;   /* cells of the route with a decoy */
    uint32_t decoys, deepest_decoy;
    uint64_t decoy_depths; /* their sum */
} Walk;

/* Linear in the maze. If the maze has loops, walks must begin at `root`. */
Solver *solver_new(const Maze *maze, Cell root);
void solver_free(Solver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)

/* Linear in the route. */
Walk solver_walk(Solver *solver, Node from, Node to);

/* The effort from the easier end; or, if that is no more than `to_beat`, any such number. */
double solver_score(Solver *solver, Node from, Node to, double to_beat);

/* That score, for a maze that is asked only once. */
double solver_judge(const Maze *maze, Cell start, Cell end);

/* The cost of the change of direction at `cell`: 0 straight on, SOLVER_TURN for a right angle. */
unsigned solver_turn(const Grid *grid, Cell before, Cell cell, Cell after);
