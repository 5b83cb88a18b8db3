/* A maze as read from the program's JSON, with none of the program's code: the tests' oracle. */
#pragma once

#include <glib.h>
#include <jansson.h>

constexpr int GRAPH_MOST_LINKS = 9;

typedef struct {
    json_t *json;
    int count, passages, start, end, length;
    double width, height;
    double (*centres)[2];
    int *degree;
    int (*links)[GRAPH_MOST_LINKS];
    int *solution;
} Graph;

/* The file's mazes (Graph), or null. */
GPtrArray *graphs_load(const char *path);

/* Whether maze `i` of one list has the passages of maze `k` of another. */
bool same_maze(const GPtrArray *a, guint i, const GPtrArray *b, guint k);

double graph_number(const Graph *graph, const char *key);
bool graph_linked(const Graph *graph, int a, int b);

/* Between centres, as the crow flies. */
double graph_distance(const Graph *graph, int a, int b);

/* Breadth first. */
typedef struct {
    int reached;
    int *order;
    int *parent, *distance; /* by cell; -1 where there is none */
} Search;

Search *graph_search(const Graph *graph, int from);
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

bool graph_is_tree(const Graph *graph);

/* Whether the solution is a shortest way from start to end. */
bool graph_is_solved(const Graph *graph);
