#include "analyze/tree.h"

Tree *tree_new(const Maze *maze, Cell root)
{
    const uint32_t cells = maze->grid->cells;
    Cell *cell = BULK_NEW(Cell, cells);
    Node *parent = BULK_NEW(Node, cells);
    Node *children = BULK_NEW(Node, cells + 1);
    Node *node_of = BULK_FILLED(Node, cells, 0xff);
    cell[0] = root;
    parent[0] = NO_NODE;
    node_of[root] = 0;
    uint32_t count = 1;
    for (Node node = 0; node < count; node++) {
        children[node] = count;
        Links links;
        links_of(maze, cell[node], &links);
        for (unsigned i = 0; i < links.count; i++) {
            const Cell next = links.to[i];
            if (node_of[next] != NO_NODE)
                continue;
            /* Its turn is far enough off for memory to answer. */
            __builtin_prefetch(&maze->grid->seams[grid_side_index(maze->grid, side_of(next, 0))]);
            cell[count] = next;
            parent[count] = node;
            node_of[next] = count++;
        }
    }
    children[count] = count;
    Tree *tree = g_new(Tree, 1);
    *tree = (Tree){.maze = maze,
                   .count = count,
                   .cell = cell,
                   .parent = parent,
                   .children = children,
                   .node_of = node_of};
    return tree;
}

void tree_free(Tree *tree)
{
    g_free(tree->cell);
    g_free(tree->parent);
    g_free(tree->children);
    g_free(tree->node_of);
    g_free(tree);
}

uint32_t tree_route(const Tree *tree, Node from, Node to, Node *route)
{
    /* The later node cannot be an ancestor of the other, so it is the one to climb. */
    uint32_t head = 0;
    uint32_t tail = tree->count;
    while (from != to) {
        if (from > to) {
            route[head++] = from;
            from = tree->parent[from];
        } else {
            route[--tail] = to;
            to = tree->parent[to];
        }
    }
    route[head++] = from;
    memmove(route + head, route + tail, (tree->count - tail) * sizeof(Node));
    return head + tree->count - tail;
}

GArray *tree_solve(const Maze *maze, Cell start, Cell end)
{
    g_autoptr(Tree) tree = tree_new(maze, end);
    GArray *route = g_array_new(FALSE, FALSE, sizeof(Cell));
    for (Node node = tree->node_of[start]; node != NO_NODE; node = tree->parent[node])
        g_array_append_val(route, tree->cell[node]);
    return route;
}

bool *tree_mark_route(const Grid *grid, const GArray *route)
{
    bool *on_route = g_new0(bool, grid->cells);
    for (guint i = 0; i < route->len; i++)
        on_route[g_array_index(route, Cell, i)] = true;
    return on_route;
}
