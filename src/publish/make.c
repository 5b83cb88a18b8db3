#include "publish/make.h"

#include "publish/order.h"
#include "publish/seeds.h"
#include "puzzle/ending.h"
#include "puzzle/follow.h"

/* Repeats are retried until about this many cells were carved in vain, so that the last of
 * the 192 mazes of 3x3 is found, and a larger maze fails as quickly. */
constexpr int RETRY_CELLS = 100000;
constexpr int LEAST_RETRIES = 20;
constexpr int HEAD_START_CELLS = 150000;

struct Maker {
    const Request *request;
    Record *records;
    Shelf *shelf;
    GHashTable *seen; /* fingerprints */
    bool keeps_walls; /* else only grades are written, and a long run needs little memory */
    Progress progress;
    Pipeline *pipeline; /* null until it is started */
};

typedef struct {
    Puzzle *puzzle;
    uint64_t fingerprint;
} Attempt;

static void attempt_free(Attempt *attempt)
{
    puzzle_free(attempt->puzzle);
    g_free(attempt);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_free)

static Attempt *attempt_new(Puzzle *puzzle)
{
    return g_memdup2(&(Attempt){puzzle, puzzle_fingerprint(puzzle)}, sizeof(Attempt));
}

static Attempt *make(const Maker *maker, const Record *record, uint64_t seed)
{
    /* Sizing has built any grid that could fail. */
    g_autoptr(Grid) grid = shelf_grid(maker->shelf, &record->recipe, nullptr);
    Attempt *attempt = attempt_new(follow_recipe(grid, &record->recipe, seed));
    attempt->puzzle->command = record_command(record, seed);
    shelf_put_by(attempt->puzzle);
    if (!maker->keeps_walls)
        maze_clear(&attempt->puzzle->maze);
    return attempt;
}

/* Makes the maze, or grades the saved one. */
static void *first_attempt(const void *context, size_t index, GError **error)
{
    const Maker *maker = context;
    const Record *record = &maker->records[index];
    if (!record->saved)
        return make(maker, record, seeds_draw(maker->request, record, 0));
    g_autoptr(Puzzle) saved = puzzle_copy(record->saved);
    if (ending_adopt(saved, &record->recipe, error) &&
        (saved->grade.walk.length || !request_has_pages(maker->request) ||
         error_usage(error, "no route joins its start and end; check its walls")))
        return attempt_new(g_steal_pointer(&saved));
    g_prefix_error(error, "maze %zu: ", index + maker->request->book.first_number);
    return nullptr;
}

static bool is_new(const Maker *maker, uint64_t fingerprint)
{
    return g_hash_table_add(maker->seen, g_memdup2(&fingerprint, sizeof fingerprint));
}

static bool is_excluded(const Request *request, uint64_t fingerprint)
{
    for (guint i = 0; i < request->excluded->len; i++)
        if (g_array_index(request->excluded, uint64_t, i) == fingerprint)
            return true;
    return false;
}

/* A batch may show a saved maze twice, and one that is about to be replaced does no harm. */
static bool check_saved_repeat(const Request *request, const Record *record, uint64_t fingerprint,
                               GError **error)
{
    const bool excluded = is_excluded(request, fingerprint);
    if (record->redrawn || (request->book.batch && !excluded))
        return true;
    return error_usage(error, "saved maze %u is %s; take it out of the input", record->turn + 1,
                       excluded ? "among those that are excluded" : "in the book already");
}

/* Replaces a repeat with a later attempt at the same maze. */
static bool make_distinct(const Maker *maker, const Record *record, Attempt **attempt,
                          GError **error)
{
    const Request *request = maker->request;
    for (uint64_t count = 1; !is_new(maker, (*attempt)->fingerprint); count++) {
        if (record->saved)
            return check_saved_repeat(request, record, (*attempt)->fingerprint, error);
        if (record->seeded) /* a teacher may well give a class one maze */
            return !is_excluded(request, (*attempt)->fingerprint) ||
                   error_usage(error, "%s: seed: its maze is among those that are excluded",
                               record->origin);
        if (count > LEAST_RETRIES + RETRY_CELLS / (*attempt)->puzzle->cells)
            return error_failed(
                error,
                "found only %u different mazes of the %zu asked for%s; lower --count, "
                "or give a larger --size",
                record->turn, request->book.chapters[record->chapter].count,
                request->excluded->len ? " that are not excluded" : "");
        attempt_free(*attempt);
        *attempt = make(maker, record, seeds_draw(request, record, count));
    }
    return true;
}

/* `times` counts this replacement of the puzzle and those before. */
static bool replace(const Maker *maker, uint32_t number, uint32_t times, GError **error)
{
    const size_t place = number - maker->request->book.first_number;
    Record *record = &maker->records[place];
    if (times <= seeds_times_replaced(maker->request, record, number))
        return true;
    double least = INFINITY;
    for (uint32_t count = 0; count < SEEDS_REPLACE_TRIES && least > 0; count++) {
        g_autoptr(Attempt) attempt =
            make(maker, record, seeds_redraw(maker->request, record, times, count));
        const double miss =
            order_miss(maker->records, &maker->request->book.chapters[record->chapter], place,
                       attempt->puzzle->grade.score);
        if (miss < least && follow_check(attempt->puzzle, &record->recipe, nullptr) &&
            is_new(maker, attempt->fingerprint)) {
            least = miss;
            puzzle_free(record->puzzle);
            record->puzzle = g_steal_pointer(&attempt->puzzle);
        }
    }
    return isfinite(least) ||
           error_failed(error, "--replace: found no other maze for puzzle %u; give a larger size",
                        number);
}

/* Gives a puzzle what its archive needs to print the same page again. */
static void store_provenance(const Book *book, const Record *record, size_t index)
{
    Puzzle *puzzle = record->puzzle;
    puzzle->story = record->story ? record->story : puzzle->story;
    if (book->batch && puzzle->chapter) /* it stays a part of its book's archive */
        return;
    puzzle->chapter = book->batch ? 0 : record->chapter + 1;
    puzzle->turn = record->turn;
    puzzle->has_turn = !book->batch || record->turn != index;
    puzzle->batch_seed = book->seed;
    puzzle->has_batch_seed =
        book->batch && index == 0 && book->seed != puzzle_get_default_seed(puzzle);
}

static bool put_in_order(const Maker *maker, GError **error)
{
    const Request *request = maker->request;
    for (size_t i = 0; i < request->book.chapter_count && !request->archived; i++) {
        const Chapter *chapter = &request->book.chapters[i];
        if (chapter->sorted)
            order_chapter(maker->records, chapter);
    }
    for (guint i = 0; i < request->replace->len; i++) {
        const uint32_t number = g_array_index(request->replace, uint32_t, i);
        if (!replace(maker, number, seeds_times_listed(request, number, i + 1), error))
            return false;
    }
    for (guint i = 0; i < request->records->len; i++)
        store_provenance(&request->book, &maker->records[i], i);
    if (!request->book.batch)
        order_stars(maker->records, request->records->len);
    return true;
}

static bool shows_walls(const Request *request)
{
    for (guint i = 0; i < request->outputs->len; i++) {
        const Format *format = request_get_output(request, i).format;
        if (format->backend || format->most_cells)
            return true;
    }
    return false;
}

static void start(Maker *maker, size_t ahead)
{
    maker->pipeline = pipeline_new((Work){.stage = "mazes",
                                          .count = maker->request->records->len,
                                          .make = first_attempt,
                                          .drop = (GDestroyNotify)attempt_free,
                                          .context = maker,
                                          .ahead = ahead},
                                   maker->request->jobs, maker->progress);
}

Maker *maker_new(const Request *request, GArray *records, Shelf *shelf, Progress progress)
{
    Maker *maker = g_new(Maker, 1);
    *maker = (Maker){.request = request,
                     .records = &g_array_index(records, Record, 0),
                     .shelf = shelf,
                     .seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, nullptr),
                     .keeps_walls = shows_walls(request),
                     .progress = progress};
    size_t small = 0;
    for (uint64_t cells = 0; small < records->len; small++) {
        const Recipe *recipe = &maker->records[small].recipe;
        cells += recipe_cells(recipe);
        if (cells > HEAD_START_CELLS)
            break;
    }
    if (small >= MIN(records->len, pipeline_least_ahead(request->jobs)))
        start(maker, small);
    return maker;
}

void maker_free(Maker *maker)
{
    g_clear_pointer(&maker->pipeline, pipeline_free);
    g_hash_table_unref(maker->seen);
    g_free(maker);
}

bool make_puzzles(Maker *maker, GError **error)
{
    const Request *request = maker->request;
    for (guint i = 0; i < request->excluded->len; i++)
        is_new(maker, g_array_index(request->excluded, uint64_t, i));
    if (!maker->pipeline)
        start(maker, 0);
    for (guint i = 0; i < request->records->len; i++) {
        Record *record = &maker->records[i];
        g_autoptr(Attempt) attempt = pipeline_next(maker->pipeline, error);
        if (!attempt || !make_distinct(maker, record, &attempt, error) ||
            (!record->saved && !follow_check(attempt->puzzle, &record->recipe, error)))
            return error_locate(error, record->origin);
        record->puzzle = g_steal_pointer(&attempt->puzzle);
    }
    return put_in_order(maker, error);
}
