#include "graph.h"

#include <math.h>

static double number_at(const json_t *array, int index)
{
    return json_number_value(json_array_get(array, (size_t)index));
}

double graph_number(const Graph *graph, const char *key)
{
    const json_t *value = json_object_get(graph->json, key);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

static Graph *graph_new(json_t *json)
{
    const json_t *cells = json_object_get(json, "cells");
    const json_t *passages = json_object_get(json, "passages");
    const json_t *solution = json_object_get(json, "solution");
    Graph *graph = g_new(Graph, 1);
    *graph = (Graph){.json = json_incref(json),
                     .count = (int)json_array_size(cells),
                     .passages = (int)json_array_size(passages),
                     .length = (int)json_array_size(solution)};
    graph->start = (int)graph_number(graph, "start");
    graph->end = (int)graph_number(graph, "end");
    graph->width = graph_number(graph, "width");
    graph->height = graph_number(graph, "height");
    graph->centres = g_malloc_n(graph->count, sizeof *graph->centres);
    graph->links = g_malloc_n(graph->count, sizeof *graph->links);
    graph->degree = g_new0(int, graph->count);
    graph->solution = g_new(int, graph->length);
    for (int i = 0; i < 2 * graph->count; i++)
        graph->centres[i / 2][i % 2] = number_at(json_array_get(cells, i / 2), i % 2);
    for (int i = 0; i < 2 * graph->passages; i++) {
        const json_t *pair = json_array_get(passages, i / 2);
        const int from = (int)number_at(pair, i % 2);
        graph->links[from][graph->degree[from]++] = (int)number_at(pair, 1 - i % 2);
    }
    for (int i = 0; i < graph->length; i++)
        graph->solution[i] = (int)number_at(solution, i);
    return graph;
}

static void graph_free(void *data)
{
    Graph *graph = data;
    json_decref(graph->json);
    g_free(graph->centres);
    g_free(graph->links);
    g_free(graph->degree);
    g_free(graph->solution);
    g_free(graph);
}

GPtrArray *graphs_load(const char *path)
{
    json_t *root = json_load_file(path, JSON_REJECT_DUPLICATES, nullptr);
    if (!root)
        return nullptr;
    GPtrArray *graphs = g_ptr_array_new_with_free_func(graph_free);
    const json_t *mazes = json_object_get(root, "mazes");
    for (size_t i = 0; i < json_array_size(mazes); i++)
        g_ptr_array_add(graphs, graph_new(json_array_get(mazes, i)));
    json_decref(root);
    return graphs;
}

bool graph_linked(const Graph *graph, int a, int b)
{
    for (int i = 0; i < graph->degree[a]; i++)
        if (graph->links[a][i] == b)
            return true;
    return false;
}

double graph_distance(const Graph *graph, int a, int b)
{
    return hypot(graph->centres[a][0] - graph->centres[b][0],
                 graph->centres[a][1] - graph->centres[b][1]);
}

Search *graph_search(const Graph *graph, int from)
{
    const size_t size = graph->count * sizeof(int);
    Search *search = g_new(Search, 1);
    *search = (Search){1, g_malloc(size), memset(g_malloc(size), 0xff, size),
                       memset(g_malloc(size), 0xff, size)};
    search->order[0] = from;
    search->distance[from] = 0;
    for (int i = 0; i < search->reached; i++) {
        const int cell = search->order[i];
        for (int k = 0; k < graph->degree[cell]; k++) {
            const int next = graph->links[cell][k];
            if (search->distance[next] >= 0)
                continue;
            search->distance[next] = search->distance[cell] + 1;
            search->parent[next] = cell;
            search->order[search->reached++] = next;
        }
    }
    return search;
}

void search_free(Search *search)
{
    g_free(search->order);
    g_free(search->parent);
    g_free(search->distance);
    g_free(search);
}

bool graph_is_tree(const Graph *graph)
{
    g_autoptr(Search) search = graph_search(graph, 0);
    return search->reached == graph->count && graph->passages == graph->count - 1;
}

bool graph_is_solved(const Graph *graph)
{
    g_autoptr(Search) search = graph_search(graph, graph->start);
    bool ok = graph->length > 1 && graph->length == search->distance[graph->end] + 1 &&
              graph->solution[0] == graph->start &&
              graph->solution[graph->length - 1] == graph->end;
    for (int i = 1; ok && i < graph->length; i++)
        ok = graph_linked(graph, graph->solution[i - 1], graph->solution[i]);
    return ok;
}

bool same_maze(const GPtrArray *a, guint i, const GPtrArray *b, guint k)
{
    return json_equal(json_object_get(((Graph *)a->pdata[i])->json, "passages"),
                      json_object_get(((Graph *)b->pdata[k])->json, "passages"));
}
