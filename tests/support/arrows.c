#include "arrows.h"

/* An arrow of length 1: a shaft up to HEAD_START, then a triangle. */
constexpr double HEAD_START = 0.48;
constexpr double SHAFT_RADIUS = 0.09;
constexpr double HEAD_RADIUS = 0.3;
constexpr double ARROW_AREA = 0.2424;
constexpr double ARROW_CENTROID = 0.506;
constexpr double MIN_ARROW_MATCH = 0.88; /* fraction of a component's pixels within that shape */
constexpr double MIN_ARROW_LENGTH = 1.5 * PIXELS_PER_MM;
constexpr double MAX_ARROW_LENGTH = 20 * PIXELS_PER_MM;

constexpr int SEARCH_STEP_COUNT = 4; /* each way, across and down */
constexpr int MAX_SAMPLE_COUNT = 150;
constexpr double MAX_NEIGHBOR_DISTANCE = 1.4; /* in cells */

static void fill_component(const GreyImage *page, bool *visited, GArray *component)
{
    for (guint i = 0; i < component->len; i++) {
        const int pixel = g_array_index(component, int, i);
        const int neighbors[] = {pixel - 1, pixel + 1, pixel - page->width, pixel + page->width};
        for (size_t k = 0; k < G_N_ELEMENTS(neighbors); k++) {
            const int next = neighbors[k];
            if (next < 0 || next >= page->width * page->height || visited[next] ||
                page->pixels[next] > MAX_INK_LEVEL)
                continue;
            visited[next] = true;
            g_array_append_val(component, next);
        }
    }
}

GPtrArray *find_ink_components(const GreyImage *page)
{
    GPtrArray *components = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    const int pixel_count = page->width * page->height;
    g_autofree bool *visited = g_new0(bool, pixel_count);
    for (int pixel = 0; pixel < pixel_count; pixel++) {
        if (page->pixels[pixel] > MAX_INK_LEVEL || visited[pixel])
            continue;
        visited[pixel] = true;
        GArray *component = g_array_new(FALSE, FALSE, sizeof(int));
        fill_component(page, visited, g_array_append_val(component, pixel));
        g_ptr_array_add(components, component);
    }
    return components;
}

static Position get_pixel_position(const GreyImage *page, const GArray *component, guint index)
{
    const div_t parts = div(g_array_index(component, int, index), page->width);
    return (Position){parts.rem, parts.quot};
}

/* The fraction of the component's pixels that lie within the arrow. */
static double match_arrow(const GreyImage *page, const GArray *component, Arrow arrow)
{
    const Position axis = {arrow.tip.x - arrow.tail.x, arrow.tip.y - arrow.tail.y};
    const double length_squared = axis.x * axis.x + axis.y * axis.y;
    double inside_count = 0;
    for (guint i = 0; i < component->len; i++) {
        const Position pixel = get_pixel_position(page, component, i);
        const Position offset = {pixel.x - arrow.tail.x, pixel.y - arrow.tail.y};
        const double along = (offset.x * axis.x + offset.y * axis.y) / length_squared;
        const double across = fabs(offset.x * axis.y - offset.y * axis.x) / length_squared;
        inside_count +=
            along >= 0 &&
            across <=
                (along < HEAD_START ? SHAFT_RADIUS : HEAD_RADIUS * (1 - along) / (1 - HEAD_START));
    }
    return inside_count / component->len;
}

/* Fits an arrow of the same area along the component's principal axis, and returns its match. */
static double fit_arrow(const GreyImage *page, const GArray *component, Arrow *best)
{
    const double length = sqrt(component->len / ARROW_AREA);
    if (length < MIN_ARROW_LENGTH || length > MAX_ARROW_LENGTH)
        return 0;
    Position mean = {0, 0};
    for (guint i = 0; i < component->len; i++)
        mean = position_lerp(mean, get_pixel_position(page, component, i), 1.0 / (i + 1));
    double covariance = 0;
    double variance_difference = 0;
    for (guint i = 0; i < component->len; i++) {
        const Position pixel = get_pixel_position(page, component, i);
        const Position offset = {pixel.x - mean.x, pixel.y - mean.y};
        covariance += offset.x * offset.y;
        variance_difference += offset.x * offset.x - offset.y * offset.y;
    }
    double best_match = 0;
    for (int reversed = 0; reversed < 2; reversed++) {
        const double angle = atan2(2 * covariance, variance_difference) / 2 + reversed * G_PI;
        const Position ahead = {mean.x + length * cos(angle), mean.y + length * sin(angle)};
        const Arrow arrow = {position_lerp(mean, ahead, -ARROW_CENTROID),
                             position_lerp(mean, ahead, 1 - ARROW_CENTROID)};
        const double match = match_arrow(page, component, arrow);
        *best = match > best_match ? arrow : *best;
        best_match = MAX(best_match, match);
    }
    return best_match;
}

static bool find_arrows(const GreyImage *page, const GPtrArray *components, Arrow arrows[2])
{
    double matches[2] = {0, 0};
    for (guint i = 0; i < components->len; i++) {
        Arrow arrow = {};
        const double match = fit_arrow(page, components->pdata[i], &arrow);
        const int worse = matches[1] < matches[0];
        arrows[worse] = match > matches[worse] ? arrow : arrows[worse];
        matches[worse] = MAX(matches[worse], match);
    }
    return MIN(matches[0], matches[1]) >= MIN_ARROW_MATCH;
}

typedef struct {
    const GreyImage *page;
    const float *distances;
    const Graph *graph;
} Scene;

static double get_ink_distance(const Scene *scene, Position position)
{
    const int x = (int)lrint(position.x);
    const int y = (int)lrint(position.y);
    const bool inside = x >= 0 && y >= 0 && x < scene->page->width && y < scene->page->height;
    return inside ? scene->distances[y * scene->page->width + x] : 0;
}

/* High at a point that is clear of ink, but near enough to it to be within the maze. */
static double score_clearance(const Scene *scene, Position position, double cell_size)
{
    const double distance = get_ink_distance(scene, position) / cell_size;
    return distance > 0.9 ? -1 : MIN(distance, 0.12) + 0.1 * MIN(distance, 0.4);
}

/* High if ink lies between the two points. */
static double score_wall(const Scene *scene, Position from, Position to, double cell_size)
{
    double distance = cell_size;
    for (int step = 3; step <= 7; step++)
        distance = fmin(distance, get_ink_distance(scene, position_lerp(from, to, step / 10.0)));
    return -distance / cell_size;
}

static double score_registration(const Scene *scene, const Registration *registration)
{
    const Graph *graph = scene->graph;
    const double cell_size = registration->cell_size;
    double score = 0;
    for (int cell = 0; cell < graph->count; cell += 1 + graph->count / MAX_SAMPLE_COUNT) {
        const Position centre = registration_map_cell(registration, graph, cell);

        for (int k = 0; k < graph->degree[cell]; k++) {
            const Position next = registration_map_cell(registration, graph, graph->links[cell][k]);
            if (graph_distance(graph, cell, graph->links[cell][k]) < MAX_NEIGHBOR_DISTANCE)
                score += score_clearance(scene, position_lerp(centre, next, 0.5), cell_size);
        }
        if (cell && !graph_linked(graph, cell, cell - 1) &&
            graph_distance(graph, cell, cell - 1) < MAX_NEIGHBOR_DISTANCE)
            score += score_wall(scene, centre, registration_map_cell(registration, graph, cell - 1),
                                cell_size);
    }
    return score;
}

/* The scale and offset that best put the two end cells at these pixels. */
static void align_ends(const Graph *graph, const Position ends[2], Registration *registration)
{
    const double *start = graph->centres[graph->start];
    const double *end = graph->centres[graph->end];
    const Position span = {end[0] - start[0], end[1] - start[1]};
    const double cell_size = ((ends[1].x - ends[0].x) * span.x + (ends[1].y - ends[0].y) * span.y) /
                             (span.x * span.x + span.y * span.y);
    const Position middle = position_lerp(ends[0], ends[1], 0.5);
    registration->cell_size = cell_size;
    registration->origin = (Position){middle.x - cell_size * (start[0] + end[0]) / 2,
                                      middle.y - cell_size * (start[1] + end[1]) / 2};
}

/* Moves the two end cells about, by up to `radius` cells each, and keeps the best score. */
static double refine_registration(const Scene *scene, double radius, Registration *best)
{
    const Graph *graph = scene->graph;
    const Position start = registration_map_cell(best, graph, graph->start);
    const Position end = registration_map_cell(best, graph, graph->end);
    const double step = radius * best->cell_size / SEARCH_STEP_COUNT;
    /* Each step of growth moves the farthest cell by at most one step. */
    const double extent = hypot(graph->width, graph->height);
    const double stretch = step / (2 * extent * best->cell_size);
    const int growth_count =
        (int)ceil(2 * SEARCH_STEP_COUNT * extent / graph_distance(graph, graph->start, graph->end));
    double best_score = -INFINITY;
    Registration trial = *best;
    for (int x = -SEARCH_STEP_COUNT; x <= SEARCH_STEP_COUNT; x++) {
        for (int y = -SEARCH_STEP_COUNT; y <= SEARCH_STEP_COUNT; y++) {
            for (int growth = -growth_count; growth <= growth_count; growth++) {
                const Position from = {start.x + x * step, start.y + y * step};
                const Position to = {end.x + x * step, end.y + y * step};
                const double fraction = MAX(-0.2, MIN(0.2, growth * stretch));
                align_ends(graph,
                           (Position[]){position_lerp(from, to, -fraction),
                                        position_lerp(to, from, -fraction)},
                           &trial);
                const double score = score_registration(scene, &trial);
                *best = score > best_score ? trial : *best;
                best_score = MAX(best_score, score);
            }
        }
    }
    return best_score;
}

/* An end cell is about `depth` cells beyond the tip of its arrow, or before the tail. */
static void estimate_registration(const Graph *graph, double depth, Registration *registration)
{
    const Arrow *arrows = registration->arrows;
    const double length = position_distance(arrows[0].tail, arrows[0].tip);
    registration->cell_size = 0;
    for (int iteration = 0; iteration < 8; iteration++) {
        const double fraction = 1.15 + depth * registration->cell_size / length;
        const double previous = registration->cell_size;
        align_ends(graph,
                   (Position[]){position_lerp(arrows[0].tail, arrows[0].tip, fraction),
                                position_lerp(arrows[1].tip, arrows[1].tail, fraction)},
                   registration);
        if (iteration < 7) /* damped, since it can oscillate in a maze of a few cells */
            registration->cell_size = (previous + registration->cell_size) / 2;
    }
}

bool register_maze(const GreyImage *page, const GPtrArray *components, const float *distances,
                   const Graph *graph, Registration *registration)
{
    Arrow arrows[2] = {};
    if (!find_arrows(page, components, arrows))
        return false;
    const Scene scene = {page, distances, graph};
    double best_score = -INFINITY;
    for (int i = 0; i < 4; i++) {
        Registration trial = {.arrows = {arrows[i % 2], arrows[1 - i % 2]}};
        estimate_registration(graph, i < 2 ? 0.5 : 0.9, &trial);
        if (trial.cell_size < PIXELS_PER_MM)
            continue;
        refine_registration(&scene, 0.6, &trial);
        const double score = refine_registration(&scene, 0.15, &trial);
        *registration = score > best_score ? trial : *registration;
        best_score = MAX(best_score, score);
    }
    return isfinite(best_score);
}
