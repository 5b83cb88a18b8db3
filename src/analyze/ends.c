#include "analyze/ends.h"

#include "analyze/heaviest.h"

static const Named rule_names[] = {
    [ENDS_HARDEST] = {"hardest", "the pair with the highest score"},
    [ENDS_LONGEST] = {"longest", "the longest route"},
    [ENDS_BRANCHING] = {"branching", "the route that offers most ways on"},
    [ENDS_CORNERS] = {"corners", "top left and bottom right"},
};
const Catalog ends_rules = CATALOG(rule_names);

static const Named gate_names[] = {
    [GATES_BORDER] = {"border", "openings in the outer wall"},
    [GATES_INSIDE] = {"inside", "marks inside a closed wall"},
    [GATES_CENTER] = {"center", "from the rim to the middle"},
};
const Catalog gate_kinds = CATALOG(gate_names);

constexpr double WELL_APART = 0.5;     /* of the grid's longer side */
constexpr double MIN_OPEN_SPAN = 0.36; /* likewise: the least that unsheltered gates must span */
/* This share of the most that an outline allows will do, where that is less; or of a name. */
constexpr double NEARLY = 0.85;

static bool is_name(const Grid *grid)
{
    return vec_length(grid->reading) > 0;
}

/* The longer side of the box around the cells' centres. */
static double get_span(const Grid *grid, const GArray *cells)
{
    Box box = {};
    for (guint i = 0; i < cells->len; i++) {
        const Vec centre = grid_centre(grid, g_array_index(cells, Cell, i));
        box = i ? box_including(box, centre) : box_around(centre, (Vec){0, 0});
    }
    return MAX(box.width, box.height);
}

GArray *ends_gate_cells(const Grid *grid, bool upper)
{
    const double middle =
        upper ? grid_centre(grid, ends_middle(grid)).y - GRID_UNIT / 2.0 : INFINITY;
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    /* Artwork can shelter all gates but a few that lie together. */
    const double min_span =
        grid->fitting && !upper ? MIN_OPEN_SPAN * MAX(grid->box.width, grid->box.height) : 0;
    for (int lax = 0; lax < 3 && (cells->len < 2 || get_span(grid, cells) < min_span); lax++) {
        g_array_set_size(cells, 0);
        for (guint i = 0; i < grid->gates->len; i++) {
            const Gate *gate = &g_array_index(grid->gates, Gate, i);
            const Cell cell = side_cell(gate->side);
            if ((lax > 1 || !gate->sheltered) && (lax || grid_centre(grid, cell).y < middle))
                g_array_append_val(cells, cell);
        }
    }
    return cells;
}

double ends_least_apart(const Grid *grid, const GArray *cells)
{
    const double enough =
        (is_name(grid) ? NEARLY : WELL_APART) * MAX(grid->box.width, grid->box.height);
    double most = 0;
    for (guint i = 0; i < cells->len && most < enough; i++)
        for (guint k = i + 1; k < cells->len; k++)
            most = fmax(most, vec_length(grid_heading(grid, g_array_index(cells, Cell, i),
                                                      g_array_index(cells, Cell, k))));
    return most >= enough ? enough : NEARLY * most;
}

Ends ends_corners(const Grid *grid)
{
    if (!grid->slots && !grid->tiling->rings)
        return (Ends){0, grid->cells - 1};
    g_autoptr(GArray) rim = ends_gate_cells(grid, false);
    const Cell *cells = &g_array_index(rim, Cell, 0);
    Ends ends = {cells[0], cells[1]};
    const Vec down_right = {1, 1};
    for (guint i = 0; i < rim->len; i++) {
        if (cells[i] != ends.end &&
            vec_dot(grid_heading(grid, ends.start, cells[i]), down_right) < 0)
            ends.start = cells[i];
        if (cells[i] != ends.start &&
            vec_dot(grid_heading(grid, ends.end, cells[i]), down_right) > 0)
            ends.end = cells[i];
    }
    return ends;
}

Cell ends_middle(const Grid *grid)
{
    return grid_nearest(grid, box_centre(grid->box));
}

static bool any_apart(const Tree *tree, const Candidates *candidates)
{
    const Node *nodes = candidates->nodes;
    if (candidates->to_root)
        return candidates->count;
    for (uint32_t i = 0; i < candidates->count; i++)
        for (uint32_t k = candidates->count - 1; k > i; k--)
            if (ends_are_apart(tree->maze->grid, tree->cell[nodes[i]], tree->cell[nodes[k]],
                               candidates->apart))
                return true;
    return false;
}

/* Dead ends if they will do, and else any cells. It fills `nodes`. A root that is the end is none.
 */
static Candidates find_candidates(const Tree *tree, EndsQuery query, Node *nodes)
{
    const Maze *maze = tree->maze;
    g_autoptr(GArray) rim =
        query.gates == GATES_INSIDE ? nullptr : ends_gate_cells(maze->grid, query.from_above);
    Candidates candidates = {nodes, .to_root = query.to_root};
    /* In a maze from a file, the cells that are far apart may be walled off. */
    for (int lax = 0; lax < 3 && !any_apart(tree, &candidates); lax++) {
        candidates.count = 0;
        candidates.apart = rim && !query.to_root && lax < 2 ? ends_least_apart(maze->grid, rim) : 0;
        for (uint32_t i = 0; i < (rim ? rim->len : maze->grid->cells); i++) {
            const Cell cell = rim ? g_array_index(rim, Cell, i) : i;
            const Node node = tree->node_of[cell];
            if ((lax || maze_is_leaf(maze, cell)) && node != NO_NODE &&
                (node > 0 || !query.to_root) &&
                (lax > 1 || query.away_from_root == 0 ||
                 ends_are_apart(maze->grid, cell, tree->cell[0], query.away_from_root)))
                nodes[candidates.count++] = node;
        }
    }
    return candidates;
}

static bool is_candidate(const Tree *tree, const Candidates *candidates, Cell cell)
{
    for (uint32_t i = 0; i < candidates->count; i++)
        if (tree->cell[candidates->nodes[i]] == cell)
            return true;
    return false;
}

static Pair choose_pair(Solver *solver, const Candidates *candidates, EndsRule rule, Ends hint)
{
    const Tree *tree = solver->tree;
    g_autoptr(Skeleton) skeleton = skeleton_new(tree, candidates);
    if (rule != ENDS_HARDEST)
        return heaviest_pair(skeleton, rule == ENDS_BRANCHING);
    Pair firsts[3] = {heaviest_pair(skeleton, false), heaviest_pair(skeleton, true)};
    size_t count = 2;
    if (is_candidate(tree, candidates, hint.start) &&
        (candidates->to_root || is_candidate(tree, candidates, hint.end)))
        firsts[count++] = (Pair){tree->node_of[hint.start], tree->node_of[hint.end]};
    return hardest_pair(solver, candidates, firsts, count);
}

Ends ends_choose(Solver *solver, EndsQuery query)
{
    const Tree *tree = solver->tree;
    g_autofree Node *nodes = g_new(Node, tree->count);
    const Candidates candidates = find_candidates(tree, query, nodes);
    if (candidates.count + candidates.to_root < 2)
        return NO_ENDS;
    const Pair pair = choose_pair(solver, &candidates, query.rule, query.hint);
    return (Ends){tree->cell[pair.first], tree->cell[pair.second]};
}

Ends ends_in_reading_order(const Grid *grid, Ends ends)
{
    const Vec way = grid_heading(grid, ends.start, ends.end);
    const bool backward =
        is_name(grid) ? vec_dot(way, grid->reading) < 0 : way.y < 0 || (way.y == 0 && way.x < 0);
    return backward ? (Ends){ends.end, ends.start} : ends;
}
