/* A maze seen from one cell: the tree of shortest routes, which is the maze itself if it has no
 * loops. Nodes are numbered breadth first, so a pass over the tree is a loop over arrays. */
#pragma once

#include "carve/links.h"

typedef uint32_t Node;
constexpr Node NO_NODE = UINT32_MAX;

typedef struct {
    const Maze *maze;
    uint32_t count; /* of cells that can be reached */
    Cell *cell;
    Node *parent;   /* the root, node 0, has NO_NODE */
    Node *children; /* those of node n are children[n] up to children[n + 1] */
    Node *node_of;  /* by cell; NO_NODE if it cannot be reached */
} Tree;

Tree *tree_new(const Maze *maze, Cell root);
void tree_free(Tree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tree, tree_free)

/* Fills `route`, which has room for every node, from `from` to `to`. Returns its length. */
uint32_t tree_route(const Tree *tree, Node from, Node to, Node *route);

/* By cell: whether it is one of these, as from tree_solve. The caller frees them. */
bool *tree_mark_route(const Grid *grid, const GArray *route);

/* The cells of a shortest route; empty if there is none. */
GArray *tree_solve(const Maze *maze, Cell start, Cell end);
