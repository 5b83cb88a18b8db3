/* A few passages of each floor are walled up, which parts it into wings. Stairs then join all the
 * wings into one tree: most of them in a chain from start to end, and the rest as decoys. */
#include "craft/stairs.h"

/* None that is wide, has a tail, or is like a digit. */
static const char letters[] = "ABCDEFGHKLNPRSTUVXYZ";

constexpr int MOST_WINGS = sizeof letters; /* one more than there are stairs */
constexpr int LEAST_WINGS_A_FLOOR = 3; /* two for a route that comes back, and one for a decoy */
constexpr int LAYOUTS = 8;
/* The hardest of so many is kept; or of fewer, if it is large. */
constexpr int LAYOUT_CELLS = 20000;
constexpr int CHAINS = 200; /* that are tried */

constexpr double WING_BREADTH = 4.5; /* a floor has a wing for so many cells of its side */
constexpr double CHAIN_SHARE = 0.78; /* of the wings */
constexpr double DEAD_END = 0.6;     /* what a stair gains for each end that is in one */
constexpr double ELBOW_ROOM = 4.0 * GRID_UNIT; /* from one stair to another on the page, at best */
constexpr double WHIM = 0.3;

typedef uint32_t Wing;
typedef uint32_t Wings; /* a bit each */

typedef struct {
    Maze *maze;
    Rng *rng;
    uint32_t each;           /* cells to a floor */
    uint32_t wings;          /* in all */
    uint8_t *wing_of;        /* by cell */
    uint32_t *alone;         /* by cell: steps to the nearest stair or end, up to a limit */
    Wings meets[MOST_WINGS]; /* those that a stair could join to each */
    Wing from[MOST_WINGS];   /* the one that each is entered from */
    Cell stair_end[2 * MOST_WINGS];
    uint32_t stair_ends;
} Builder;

/* Cuts off the part nearest to `wanted` cells of all that `root` reaches, and returns a cell of it.
 */
static Cell cut_off(Maze *maze, Cell root, uint32_t wanted)
{
    g_autoptr(Tree) tree = tree_new(maze, root);
    g_autofree uint32_t *below = g_new0(uint32_t, tree->count);
    Node best = 0;
    int64_t least = INT64_MAX;
    for (Node node = tree->count - 1; node > 0; node--) {
        below[tree->parent[node]] += ++below[node];
        const int64_t miss = llabs((int64_t)below[node] - wanted);
        best = miss < least ? node : best;
        least = MIN(least, miss);
    }
    if (best)
        maze_close(maze,
                   grid_side_between(maze->grid, tree->cell[best], tree->cell[tree->parent[best]]));
    return tree->cell[best];
}

/* Returns its cells, of which there must be two to draw a passage between. */
static uint32_t add_wing(Builder *builder, Cell any)
{
    g_autoptr(Tree) tree = tree_new(builder->maze, any);
    for (Node node = 0; node < tree->count; node++)
        builder->wing_of[tree->cell[node]] = (uint8_t)builder->wings;
    builder->wings++;
    return tree->count;
}

static bool part_floor(Builder *builder, uint32_t floor, uint32_t wings)
{
    const Cell root = floor * builder->each + rng_below(builder->rng, builder->each);
    for (uint32_t rest = builder->each; wings; wings--) {
        const uint32_t cells =
            add_wing(builder, wings > 1 ? cut_off(builder->maze, root, rest / wings) : root);
        if (cells < 2 || (wings > 1 && cells == rest))
            return false;
        rest -= cells;
    }
    return true;
}

/* From the cell to the one above it. */
static bool takes_stair(const Builder *builder, Cell cell)
{
    return builder->alone[cell] > 1 && builder->alone[cell + builder->each] > 1 &&
           grid_is_roomy(builder->maze->grid, cell);
}

static Wing any_of(Wings wings, Rng *rng)
{
    for (uint32_t skip = rng_below(rng, (uint32_t)__builtin_popcount(wings)); skip; skip--)
        wings &= wings - 1;
    return (Wing)__builtin_ctz(wings);
}

/* Chains wings at random. One that has more than there are floors must go down somewhere. Returns
 * the wings of the best chain, or none. */
static Wings plan_chain(Builder *builder, Wing first, Wing last)
{
    const uint32_t floors = builder->maze->grid->floors.count;
    Wings best = 0;
    double least = INFINITY;
    for (int i = 0; i < CHAINS; i++) {
        Wing from[MOST_WINGS] = {};
        Wings chain = 1U << first | 1U << last;
        for (Wing at = first, length = 2; length < builder->wings; length++) {
            const double miss = fabs(length - CHAIN_SHARE * builder->wings);
            if (length > floors && builder->meets[at] >> last & 1 && miss < least) {
                least = miss;
                best = chain;
                from[last] = at;
                memcpy(builder->from, from, sizeof from);
            }
            if (!(builder->meets[at] & ~chain))
                break;
            const Wing next = any_of(builder->meets[at] & ~chain, builder->rng);
            from[next] = at;
            chain |= 1U << next;
            at = next;
        }
    }
    return best;
}

static bool plan_decoys(Builder *builder, Wings joined)
{
    for (uint32_t count = (uint32_t)__builtin_popcount(joined); count < builder->wings; count++) {
        Wings near = 0;
        for (Wing wing = 0; wing < builder->wings; wing++)
            near |= joined >> wing & 1 ? builder->meets[wing] & ~joined : 0;
        if (!near)
            return false;
        const Wing decoy = any_of(near, builder->rng);
        builder->from[decoy] = any_of(builder->meets[decoy] & joined, builder->rng);
        joined |= 1U << decoy;
    }
    return true;
}

/* Notes a stair or an end in the cell, for all of its wing. */
static void occupy(Builder *builder, Cell cell)
{
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Cell));
    g_array_append_val(queue, cell);
    builder->alone[cell] = 0;
    for (guint i = 0; i < queue->len; i++) {
        const Cell at = g_array_index(queue, Cell, i);
        FOR_EACH_SIDE (k, builder->maze->open[at]) {
            const Cell next = maze_step(builder->maze, side_of(at, k));
            if (builder->alone[next] > builder->alone[at] + 1) {
                builder->alone[next] = builder->alone[at] + 1;
                g_array_append_val(queue, next);
            }
        }
    }
}

static double merit_of(const Builder *builder, Cell cell)
{
    const Grid *grid = builder->maze->grid;
    double room = ELBOW_ROOM;
    for (uint32_t i = 0; i < builder->stair_ends; i++)
        room = MIN(room, vec_length(grid_heading(grid, cell, builder->stair_end[i])));
    return room * builder->alone[cell] * (1 + DEAD_END * maze_is_leaf(builder->maze, cell));
}

/* Far from all else in both wings. Decoys get theirs by the same rule, so that it tells nothing. */
static bool add_stair(Builder *builder, Wing lower, Wing upper)
{
    const uint32_t each = builder->each;
    const uint32_t floor = lower * builder->maze->grid->floors.count / builder->wings;
    Cell best = NO_CELL;
    double most = 0;
    for (Cell cell = floor * each; cell < (floor + 1) * each; cell++) {
        if (builder->wing_of[cell] != lower || builder->wing_of[cell + each] != upper ||
            !takes_stair(builder, cell))
            continue;
        const double merit = merit_of(builder, cell) * merit_of(builder, cell + each) *
                             (1 + WHIM * rng_unit(builder->rng));
        best = merit > most ? cell : best;
        most = MAX(most, merit);
    }
    if (best == NO_CELL)
        return false;
    maze_add_stair(builder->maze, best);
    builder->stair_end[builder->stair_ends++] = best;
    builder->stair_end[builder->stair_ends++] = best + each;
    occupy(builder, best);
    occupy(builder, best + each);
    return true;
}

static bool join_wings(Builder *builder, Ends ends)
{
    const uint32_t cells = builder->maze->grid->cells;
    for (Cell cell = 0; cell < cells; cell++)
        builder->alone[cell] = 2 + cells / MAX(1, builder->wings);
    occupy(builder, ends.start);
    occupy(builder, ends.end);
    for (Cell cell = 0; cell + builder->each < cells; cell++) {
        if (!takes_stair(builder, cell))
            continue;
        builder->meets[builder->wing_of[cell]] |= 1U << builder->wing_of[cell + builder->each];
        builder->meets[builder->wing_of[cell + builder->each]] |= 1U << builder->wing_of[cell];
    }
    const Wing first = builder->wing_of[ends.start];
    const Wings chain = plan_chain(builder, first, builder->wing_of[ends.end]);
    bool joined = chain && plan_decoys(builder, chain);
    g_autofree Wing *order = rng_permutation(builder->rng, builder->wings);
    for (const Wing *wing = order; joined && wing < order + builder->wings; wing++)
        joined = *wing == first || add_stair(builder, MIN(*wing, builder->from[*wing]),
                                             MAX(*wing, builder->from[*wing]));
    return joined;
}

/* In reading order, which says nothing of the route. */
static GArray *letter_stairs(const Maze *maze)
{
    GArray *clues = clues_new();
    for (Cell cell = 0; cell < maze->grid->cells; cell++) {
        if (maze->stairs[cell] != STAIR_UP)
            continue;
        const char *letter = &letters[clues->len / 2];
        const Clue pair[] = {{cell, g_strndup(letter, 1)},
                             {maze_stair_end(maze, cell), g_strndup(letter, 1)}};
        g_array_append_vals(clues, pair, 2);
    }
    return clues;
}

static bool try_layout(Maze *maze, Ends ends, Rng *rng)
{
    const Grid *grid = maze->grid;
    g_autofree uint8_t *wing_of = g_new0(uint8_t, grid->cells);
    g_autofree uint32_t *alone = g_new0(uint32_t, grid->cells);
    Builder builder = {maze, rng, grid->plan->cells, .wing_of = wing_of, .alone = alone};
    const uint32_t wings = CLAMP((uint32_t)lrint(sqrt(builder.each) / WING_BREADTH),
                                 LEAST_WINGS_A_FLOOR, MOST_WINGS / grid->floors.count);
    for (uint32_t floor = 0; floor < grid->floors.count; floor++)
        if (!part_floor(&builder, floor, wings))
            return false;
    return join_wings(&builder, ends);
}

GArray *stairs_build(Maze *maze, Ends ends, Rng *rng)
{
    const Grid *grid = maze->grid;
    g_auto(Maze) floors = *maze;
    *maze = maze_walled(grid);
    double most = 0;
    for (uint32_t left = CLAMP(LAYOUT_CELLS / grid->cells, 1, LAYOUTS); left; left--) {
        g_auto(Maze) tried = maze_walled(grid);
        memcpy(tried.open, floors.open, grid->cells);
        const double score =
            try_layout(&tried, ends, rng) ? solver_judge(&tried, ends.start, ends.end) : 0;
        if (score > most) {
            most = score;
            maze_clear(maze);
            *maze = tried;
            tried = (Maze){};
        }
    }
    return most > 0 ? letter_stairs(maze) : nullptr;
}
