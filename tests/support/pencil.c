/* Each gate is closed with a line across it, and the pixels that the pencil can reach are flooded:
 * from an arrow, and from inside the start's gate. The two floods must stay apart, and each must
 * reach its side of the other gate. Ink that the inner flood surrounds is a false loop. */
#include "pencil.h"

#include "arrows.h"

constexpr double PENCIL_RADIUS = 0.25 * PIXELS_PER_MM;
constexpr double MAX_GATE_RADIUS = 1.1;               /* in cells */
constexpr double MAX_GATE_DEPTH = 12 * PIXELS_PER_MM; /* from the end of its arrow */
constexpr double MAX_MARK_DISTANCE = 30 * PIXELS_PER_MM;
constexpr double CONTENT_RADIUS = 0.62; /* in cells; ink this near a centre is a letter or a key */

typedef enum : uint8_t { AREA_UNREACHED, AREA_INK, AREA_OUTSIDE, AREA_INSIDE } Area;

typedef struct {
    GreyImage page; /* a copy, from which the symbols are erased */
    const Graph *graph;
    Registration registration;
    Area *areas; /* by pixel */
} Tracing;

GreyImage *grey_image_load(const char *path)
{
    g_autofree char *contents = nullptr;
    gsize size;
    g_assert(g_file_get_contents(path, &contents, &size, nullptr));
    char *cursor = contents + strlen("P5");
    GreyImage *image = g_new(GreyImage, 1);
    image->width = (int)g_ascii_strtoll(cursor, &cursor, 10);
    image->height = (int)g_ascii_strtoll(cursor, &cursor, 10);
    const size_t pixel_count = (size_t)image->width * (size_t)image->height;
    image->pixels = g_memdup2(contents + size - pixel_count, pixel_count);
    return image;
}

void grey_image_free(GreyImage *image)
{
    g_free(image->pixels);
    g_free(image);
}

/* A chamfer transform: two passes, in opposite directions. */
static void compute_distances(const GreyImage *page, float *distances)
{
    const int width = page->width;
    const int pixel_count = width * page->height;
    for (int i = 0; i < pixel_count; i++)
        distances[i] = page->pixels[i] > MAX_INK_LEVEL ? (float)width : 0;
    for (int step = 1; step >= -1; step -= 2) {
        const int first = step > 0 ? width + 1 : pixel_count - width - 2;
        for (int i = first; i >= 0 && i < pixel_count; i += step) {
            const int above = i - step * width;
            const float straight = MIN(distances[i - step], distances[above]) + 1;
            const float diagonal = MIN(distances[above - 1], distances[above + 1]) + 1.414F;
            distances[i] = MIN(distances[i], MIN(straight, diagonal));
        }
    }
}

static int get_pixel_index(const GreyImage *page, Position position)
{
    return CLAMP((int)lrint(position.y), 0, page->height - 1) * page->width +
           CLAMP((int)lrint(position.x), 0, page->width - 1);
}

static bool is_within(const GreyImage *page, const GArray *component, Position centre,
                      double radius)
{
    for (guint i = 0; i < component->len; i++) {
        const div_t parts = div(g_array_index(component, int, i), page->width);
        if (position_distance((Position){parts.rem, parts.quot}, centre) > radius)
            return false;
    }
    return true;
}

static void erase_within(GreyImage *page, const GPtrArray *components, Position centre,
                         double radius)
{
    for (guint i = 0; i < components->len; i++) {
        const GArray *component = components->pdata[i];
        for (guint k = is_within(page, component, centre, radius) ? component->len : 0; k--;)
            page->pixels[g_array_index(component, int, k)] = UINT8_MAX;
    }
}

/* The pencil may cross the arrows, and whatever the graph says is in a cell. */
static void erase_symbols(Tracing *tracing, const GPtrArray *components)
{
    GreyImage *page = &tracing->page;
    const Registration *registration = &tracing->registration;
    for (int i = 0; i < 2; i++) {
        const Arrow arrow = registration->arrows[i];
        erase_within(page, components, position_lerp(arrow.tail, arrow.tip, 0.5),
                     0.6 * position_distance(arrow.tail, arrow.tip));
    }
    const json_t *labels = json_object_get(tracing->graph->json, "labels");
    const json_t *keys = json_object_get(tracing->graph->json, "keys");
    for (size_t i = 0; i < json_array_size(labels) + 2 * json_array_size(keys); i++) {
        const size_t token = i - json_array_size(labels);
        const json_t *key = json_array_get(keys, token / 2);
        const json_t *cell = i < json_array_size(labels)
                                 ? json_array_get(json_array_get(labels, i), 0)
                             : token % 2 ? json_object_get(key, "cell")
                                         : json_array_get(json_object_get(key, "door"), 1);
        erase_within(
            page, components,
            registration_map_cell(registration, tracing->graph, (int)json_integer_value(cell)),
            CONTENT_RADIUS * registration->cell_size);
    }
}

static Area *get_area(const Tracing *tracing, Position position)
{
    return &tracing->areas[get_pixel_index(&tracing->page, position)];
}

static Position offset_position(Position position, Position direction, double distance)
{
    return (Position){position.x + distance * direction.x, position.y + distance * direction.y};
}

/* Along a unit vector; `limit` if no ink is nearer. */
static double get_ink_distance(const Tracing *tracing, Position from, Position direction,
                               double limit)
{
    for (int step = 0; step < limit; step++)
        if (*get_area(tracing, offset_position(from, direction, step)) == AREA_INK)
            return step;
    return limit;
}

/* The unit vector from the arrow at the start (0) or the finish (1) toward its gate. */
static Position get_inward_direction(const Tracing *tracing, int end)
{
    const Arrow arrow = tracing->registration.arrows[end];
    const double length = (end ? -1 : 1) * position_distance(arrow.tail, arrow.tip);
    return (Position){(arrow.tip.x - arrow.tail.x) / length, (arrow.tip.y - arrow.tail.y) / length};
}

/* In pixels. A label beside the arrow can narrow the way just before the gate does. */
constexpr double LOOKAHEAD = 10;

/* Draws a line across the gate, where it first narrows, and sets `inside` to a point just behind
 * that. False if the pencil cannot get that far from the arrow. */
static bool close_gate(const Tracing *tracing, int end, Position *inside)
{
    const Arrow arrow = tracing->registration.arrows[end];
    const Position origin = end ? arrow.tail : arrow.tip;
    const Position inward = get_inward_direction(tracing, end);
    const Position across[] = {{inward.y, -inward.x}, {-inward.y, inward.x}};
    const double max_depth = get_ink_distance(tracing, origin, inward, MAX_GATE_DEPTH) - 3;
    Position middle = origin;
    const double max_radius = MAX_GATE_RADIUS * tracing->registration.cell_size;
    double min_width = INFINITY;
    for (int depth = 2; depth < max_depth; depth++) {
        const Position point = offset_position(origin, inward, depth);
        const double left = get_ink_distance(tracing, point, across[0], max_radius);
        const double right = get_ink_distance(tracing, point, across[1], max_radius);
        if (MAX(left, right) < max_radius && left + right < min_width) {
            min_width = left + right;
            middle = point;
        } else if (isfinite(min_width) && position_distance(point, middle) > LOOKAHEAD) {
            break;
        }
    }
    if (!isfinite(min_width))
        return false;
    const double radii[] = {get_ink_distance(tracing, middle, across[0], max_radius),
                            get_ink_distance(tracing, middle, across[1], max_radius)};
    for (int step = (int)(-2 * radii[1]); step <= 2 * radii[0]; step++)
        *get_area(tracing, offset_position(middle, across[0], step / 2.0)) = AREA_INK;
    *inside = offset_position(middle, inward, 2);
    return true;
}

static void flood(const Tracing *tracing, Position from, Area area)
{
    const int width = tracing->page.width;
    const int pixel_count = width * tracing->page.height;
    if (*get_area(tracing, from) != AREA_UNREACHED)
        return;
    g_autofree int *queue = g_new(int, pixel_count);
    int queue_length = 1;
    tracing->areas[queue[0] = get_pixel_index(&tracing->page, from)] = area;
    for (int i = 0; i < queue_length; i++) {
        const int neighbors[] = {queue[i] - 1, queue[i] + 1, queue[i] - width, queue[i] + width};
        for (size_t k = 0; k < G_N_ELEMENTS(neighbors); k++)
            if (neighbors[k] >= 0 && neighbors[k] < pixel_count &&
                tracing->areas[neighbors[k]] == AREA_UNREACHED)
                tracing->areas[queue[queue_length++] = neighbors[k]] = area;
    }
}

/* The bridge that the passage runs under, or -1. */
static int find_bridge(const Graph *graph, int a, int b)
{
    const json_t *crossings = json_object_get(graph->json, "crossings");
    for (size_t i = 0; i < json_array_size(crossings); i++) {
        const int bridge = (int)json_integer_value(json_array_get(crossings, i));
        if (MAX(graph_distance(graph, a, bridge), graph_distance(graph, b, bridge)) <
            0.7 * graph_distance(graph, a, b))
            return bridge;
    }
    return -1;
}

/* Where the pencil leaves cell `a` for `b`; false unless that is by a stair or a tunnel. */
static bool find_hidden_passage(const Tracing *tracing, int a, int b, Position *mouth)
{
    const Graph *graph = tracing->graph;
    const json_t *floors = json_object_get(graph->json, "floor");
    const int bridge = find_bridge(graph, a, b);
    *mouth = registration_map_cell(&tracing->registration, graph, a);
    if (bridge >= 0)
        *mouth = position_lerp(*mouth, registration_map_cell(&tracing->registration, graph, bridge),
                               0.35);
    return bridge >= 0 || (floors && !json_equal(json_array_get(floors, (size_t)a),
                                                 json_array_get(floors, (size_t)b)));
}

/* In breadth-first order, so that the near end of each is flooded first. */
static void flood_hidden_passages(const Tracing *tracing)
{
    g_autoptr(Search) search = graph_search(tracing->graph, tracing->graph->start);
    for (int i = 1; i < search->reached; i++) {
        const int cell = search->order[i];
        Position near;
        Position far;
        if (find_hidden_passage(tracing, search->parent[cell], cell, &near) &&
            find_hidden_passage(tracing, cell, search->parent[cell], &far) &&
            *get_area(tracing, near) == AREA_INSIDE)
            flood(tracing, far, AREA_INSIDE);
    }
}

/* In a perfect maze every wall joins the outer wall. This overwrites the copy of the page. */
static char *find_false_loop(const Tracing *tracing)
{
    const GreyImage *page = &tracing->page;
    for (int i = 0; i < page->width * page->height; i++)
        page->pixels[i] = tracing->areas[i] == AREA_INSIDE ? UINT8_MAX : 0;
    g_autoptr(GPtrArray) obstacles = find_ink_components(page);
    if (obstacles->len == 1 || tracing->graph->passages >= tracing->graph->count)
        return nullptr;
    const div_t pixel = div(g_array_index((GArray *)obstacles->pdata[1], int, 0), page->width);
    return g_strdup_printf("a false loop goes round pixel %d,%d", pixel.rem, pixel.quot);
}

static bool is_mark_in_line(const Tracing *tracing, int end)
{
    const Arrow arrow = tracing->registration.arrows[end];
    const Position inward = get_inward_direction(tracing, end);
    return get_ink_distance(tracing, end ? arrow.tip : arrow.tail, (Position){-inward.x, -inward.y},
                            MAX_MARK_DISTANCE) < MAX_MARK_DISTANCE;
}

static char *trace_maze(const Tracing *tracing, bool has_marks)
{
    const Arrow *arrows = tracing->registration.arrows;
    Position insides[2];
    for (int end = 0; end < 2; end++) {
        if (!close_gate(tracing, end, &insides[end]))
            return g_strdup_printf("the gate of the %s is closed", end ? "finish" : "start");
        if (has_marks && !is_mark_in_line(tracing, end))
            return g_strdup_printf("the mark of the %s is not in line with its arrow",
                                   end ? "finish" : "start");
    }
    flood(tracing, arrows[0].tip, AREA_OUTSIDE);
    if (*get_area(tracing, insides[0]) == AREA_OUTSIDE ||
        *get_area(tracing, insides[1]) == AREA_OUTSIDE)
        return g_strdup("the outer wall leaks");
    if (*get_area(tracing, arrows[1].tail) != AREA_OUTSIDE)
        return g_strdup("an arrow is enclosed, away from the open page");
    flood(tracing, insides[0], AREA_INSIDE);
    flood_hidden_passages(tracing);
    if (*get_area(tracing, insides[1]) != AREA_INSIDE)
        return g_strdup("no way leads from the start to the finish");
    return find_false_loop(tracing);
}

char *pencil_solve_page(const GreyImage *page, const Graph *graph, bool has_marks)
{
    const size_t pixel_count = (size_t)page->width * (size_t)page->height;
    g_autofree float *distances = g_new0(float, pixel_count);
    g_autofree Area *areas = g_new(Area, pixel_count);
    g_autofree uint8_t *pixels = g_memdup2(page->pixels, pixel_count);
    g_autoptr(GPtrArray) components = find_ink_components(page);
    Tracing tracing = {{page->width, page->height, pixels}, graph, .areas = areas};
    compute_distances(page, distances);
    if (!register_maze(page, components, distances, graph, &tracing.registration))
        return g_strdup("an arrow is missing, or touches other ink");
    erase_symbols(&tracing, components);
    compute_distances(&tracing.page, distances);
    for (size_t i = 0; i < pixel_count; i++)
        areas[i] = distances[i] > PENCIL_RADIUS ? AREA_UNREACHED : AREA_INK;
    return trace_maze(&tracing, has_marks);
}
