#include "craft/thread.h"

#include "analyze/hardest.h"

/* The best of several lines is kept, each from another gate; of more, if the grid is small. */
constexpr int LEAST_TRIES = 4;
constexpr int MOST_TRIES = 24;
constexpr int TRIED_CELLS = 120000; /* of the grid, times the tries */
constexpr int PASSED_OVER = 4;      /* one piece in so many, by a search that has a whim */
constexpr int LEAST_PIECE = 6;      /* cells; a smaller one would be lost between its two links */
constexpr int WITHIN = 3; /* cells that the line goes into each piece, for loops to join it by */

/* A step off the picture shows in the answer, so the line goes far round to save one. */
static const uint32_t step_costs[ROLE_COUNT] = {
    [ROLE_INK] = 1, [ROLE_FOOT] = 20, [ROLE_GROUND] = 90};

/* With steps of only a few costs, a queue for each keeps its cells in order. */
typedef struct {
    Cell *cells;
    uint32_t head, tail;
} Queue;

typedef struct {
    const Grid *grid;
    const Cell *pieces;
    uint32_t *wanted; /* by piece: its cells, until it is visited */
    bool *taken;
    Cell *before; /* in this search; NO_CELL if it has not come so far */
    uint32_t *costs;
    Queue queues[ROLE_COUNT];
    GArray *line;  /* of Cell */
    uint64_t whim; /* if it is not 0, it says which pieces this search passes over */
    double apart;  /* the gates are at least so far */
} Threader;

static Cell last_of(const GArray *line)
{
    return g_array_index(line, Cell, line->len - 1);
}

static void reach_from(Threader *threader, Cell cell)
{
    const Grid *grid = threader->grid;
    FOR_EACH_SIDE (k, grid->inner[cell]) {
        const Cell next = grid_across(grid, side_of(cell, k));
        if (threader->taken[next] || threader->before[next] != NO_CELL)
            continue;
        Queue *queue = &threader->queues[grid->hidden[next]];
        threader->before[next] = cell;
        threader->costs[next] = threader->costs[cell] + step_costs[grid->hidden[next]];
        queue->cells[queue->tail++] = next;
    }
}

static Cell cheapest(Threader *threader)
{
    Queue *best = nullptr;
    for (Queue *queue = threader->queues; queue < threader->queues + ROLE_COUNT; queue++)
        if (queue->head < queue->tail && (!best || threader->costs[queue->cells[queue->head]] <
                                                       threader->costs[best->cells[best->head]]))
            best = queue;
    return best ? best->cells[best->head++] : NO_CELL;
}

typedef bool Goal(const Threader *threader, Cell cell);

static bool is_in_new_piece(const Threader *threader, Cell cell)
{
    const Cell piece = threader->pieces[cell];
    for (int i = 1; i < WITHIN; i++) {
        cell = threader->before[cell];
        if (cell == NO_CELL || threader->pieces[cell] != piece)
            return false;
    }
    return piece != NO_CELL && threader->wanted[piece] >= LEAST_PIECE &&
           (!threader->whim || hash_fold(threader->whim, piece) % PASSED_OVER);
}

static bool is_other_gate(const Threader *threader, Cell cell)
{
    return threader->grid->on_rim[cell] && grid_gate(threader->grid, cell);
}

static bool is_far_gate(const Threader *threader, Cell cell)
{
    return is_other_gate(threader, cell) &&
           ends_are_apart(threader->grid, g_array_index(threader->line, Cell, 0), cell,
                          threader->apart);
}

/* By the way that the search came to the cell. */
static void extend_line(Threader *threader, Cell to)
{
    GArray *line = threader->line;
    const Cell from = last_of(line);
    guint length = line->len;
    for (Cell cell = to; cell != from; cell = threader->before[cell])
        length++;
    g_array_set_size(line, length);
    for (Cell cell = to; cell != from; cell = threader->before[cell]) {
        g_array_index(line, Cell, --length) = cell;
        threader->taken[cell] = true;
    }
}

/* The queues still hold every cell that it reached, so no others need be looked at. */
static void forget_search(Threader *threader)
{
    for (Queue *queue = threader->queues; queue < threader->queues + ROLE_COUNT; queue++) {
        for (uint32_t i = 0; i < queue->tail; i++)
            threader->before[queue->cells[i]] = NO_CELL;
        queue->head = queue->tail = 0;
    }
}

/* Lengthens the line to the cheapest cell that is a goal. False if it can reach none. */
static bool go_on(Threader *threader, Goal *is_goal)
{
    Cell found = last_of(threader->line);
    threader->costs[found] = 0;
    do
        reach_from(threader, found);
    while ((found = cheapest(threader)) != NO_CELL && !is_goal(threader, found));
    if (found != NO_CELL)
        extend_line(threader, found);
    forget_search(threader);
    return found != NO_CELL;
}

static void begin_line(Threader *threader, Cell start)
{
    const uint32_t cells = threader->grid->cells;
    memset(threader->taken, 0, cells);
    memset(threader->wanted, 0, cells * sizeof *threader->wanted);
    for (Cell cell = 0; cell < cells; cell++)
        if (threader->pieces[cell] != NO_CELL)
            threader->wanted[threader->pieces[cell]]++;
    g_array_set_size(threader->line, 0);
    g_array_append_val(threader->line, start);
    threader->taken[start] = true;
}

/* It keeps its first cell. */
static void back_out(Threader *threader, guint steps)
{
    GArray *line = threader->line;
    for (guint i = 0; i < steps && line->len > 1; i++) {
        threader->taken[last_of(line)] = false;
        g_array_set_size(line, line->len - 1);
    }
}

/* A line that has shut itself in backs out. Its first cell always has another gate in reach. */
static void end_line(Threader *threader)
{
    for (guint steps = 1; !go_on(threader, is_far_gate); steps *= 2) {
        if (threader->line->len == 1 && go_on(threader, is_other_gate))
            return;
        back_out(threader, steps);
    }
}

static void lay_line(Threader *threader, Cell start, Rng *rng)
{
    begin_line(threader, start);
    /* The nearest piece is not always the best to take next. */
    for (threader->whim = rng_next(rng);;) {
        const bool found = go_on(threader, is_in_new_piece);
        if (!found && !threader->whim)
            break;
        if (found)
            threader->wanted[threader->pieces[last_of(threader->line)]] = 0;
        threader->whim = found && rng_chance(rng, 0.5) ? rng_next(rng) : 0;
    }
    end_line(threader);
}

/* Cells of the answer: those of the line off the picture, and those of the pieces that it misses.
 */
static uint32_t count_wrong(const Threader *threader)
{
    const Grid *grid = threader->grid;
    g_autofree uint32_t *visited = g_new0(uint32_t, grid->cells); /* by piece: cells of the line */
    uint32_t wrong = 0;
    for (guint i = 0; i < threader->line->len; i++) {
        const Cell cell = g_array_index(threader->line, Cell, i);
        wrong += grid->hidden[cell] != ROLE_INK;
        if (threader->pieces[cell] != NO_CELL)
            visited[threader->pieces[cell]]++;
    }
    for (Cell cell = 0; cell < grid->cells; cell++)
        wrong += threader->pieces[cell] != NO_CELL && visited[threader->pieces[cell]] < 2;
    return wrong;
}

Ends thread_pieces(const Carver *carver, const Cell *pieces)
{
    const Grid *grid = carver->grid;
    g_autoptr(GArray) rim = ends_gate_cells(grid, false);
    g_autofree uint32_t *wanted = g_new(uint32_t, grid->cells);
    g_autofree uint32_t *costs = g_new(uint32_t, grid->cells);
    g_autofree Cell *queued = g_new(Cell, ROLE_COUNT * (size_t)grid->cells);
    g_autofree Cell *before = BULK_FILLED(Cell, grid->cells, 0xff);
    g_autofree bool *taken = g_new(bool, grid->cells);
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Cell));
    Threader threader = {grid,   pieces, wanted,       taken,
                         before, costs,  .line = line, .apart = ends_least_apart(grid, rim)};
    for (size_t role = 0; role < ROLE_COUNT; role++)
        threader.queues[role].cells = queued + role * grid->cells;
    g_autoptr(GArray) best = nullptr;
    uint32_t least = UINT32_MAX;
    for (uint32_t i = 0; i < CLAMP(TRIED_CELLS / grid->cells, LEAST_TRIES, MOST_TRIES); i++) {
        /* Where the picture comes nearest to the rim, as seen from somewhere on that. */
        begin_line(&threader, g_array_index(rim, Cell, rng_below(carver->rng, rim->len)));
        go_on(&threader, is_in_new_piece);
        begin_line(&threader, last_of(line));
        go_on(&threader, is_other_gate);
        lay_line(&threader, last_of(line), carver->rng);
        const uint32_t wrong = count_wrong(&threader);
        if (wrong < least) {
            least = wrong;
            g_clear_pointer(&best, g_array_unref);
            best = g_array_copy(line);
        }
    }
    const Cell *cells = &g_array_index(best, Cell, 0);
    for (guint i = 1; i < best->len; i++)
        maze_open(carver->maze, grid_side_between(grid, cells[i - 1], cells[i]));
    return (Ends){cells[0], last_of(best)};
}
