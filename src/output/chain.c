/* A path with few distinct steps, as walls on a tiling have, becomes a chain code: a byte a step,
 * which tells the turn, and whether to remember the point or return to a remembered one. Other
 * points follow their code in full. The whole is deflated, and read back by the program below. */
#include "output/chain.h"

#include "base/deflate.h"
#include "base/digits.h"
#include "output/replay.h"

constexpr int LEAST_POINTS = 64;  /* fewer do not repay the program */
constexpr int MOST_STEPS = 62;    /* times four flags, below the other codes */
constexpr int MOST_DEPTH = 65535; /* the longest array */
constexpr int LINE_LENGTH = 200;
constexpr int HASHES = 4096;
constexpr int RARITY = 200; /* a step is rare if fewer than one in so many take it */

constexpr int FLAG_KEEP = 1;   /* push the point that the step begins at */
constexpr int FLAG_RETURN = 2; /* before the step, stroke and move to a popped point */

enum : uint8_t {
    CODE_MOVE = 248, /* this and the next three are followed by their steps in full */
    CODE_LINE,
    CODE_CURVE,
    CODE_CLOSE,
    CODE_KEEP,
    CODE_RETURN,
};

/* Names are short, since this is in every file. F is the code; x and y are the pen; U and V hold
 * the steps, and d the last one's index; X and Y are a stack of n remembered points. */
const char chain_prolog[] =
    "/MazeChain 12 dict def MazeChain begin\n"
    /* B reads a byte, and N a number as put_number writes it. */
    "/B{F read pop}bind def\n"
    "/N{0 1{B dup 128 lt{mul add exit}if 128 sub 1 index mul 3 -1 roll add exch 128 mul}loop\n"
    "dup 2 idiv exch 2 mod 1 eq{neg}if}bind def\n"
    /* P reads a step in full, moves the pen by it, and leaves the new point. */
    "/P{N x add/x exch def N y add/y exch def x y}bind def\n"
    /* K remembers the pen's point; R strokes the line so far, and returns to the last such. */
    "/K{X n x put Y n y put/n n 1 add def}bind def\n"
    "/R{stroke/n n 1 sub def/x X n get def/y Y n get def x y moveto}bind def\n"
    /* C has what to do for each code from CODE_MOVE on. */
    "/C[{stroke P moveto}{P lineto}{P P P curveto}{P pop pop closepath}{K}{R}]def\n"
    /* D draws a whole code. Any lower byte has two flags, and above them a turn among the steps. */
    "/D{/F exch def/x 0 def/y 0 def/n 0 def/d 0 def{F read not{exit}if\n"
    "dup 248 ge{248 sub C exch get exec}{dup 2 and 0 ne{R}if dup 1 and 0 ne{K}if\n"
    "4 idiv d add U length mod/d exch def/x x U d get add def/y y V d get add def x y lineto}\n"
    "ifelse}loop stroke}bind def end\n";

/* The steps that get a code, in the order of their directions, so that a turn is a small number
 * whichever way a wall is heading. */
typedef struct {
    Point steps[MOST_STEPS];
    int count;
    uint8_t by_hash[HASHES]; /* an index plus one; of two steps that collide, one gets no code */
} Steps;

static size_t hash_step(Point step)
{
    return ((uint32_t)step.x * 0x9e3779b1U + (uint32_t)step.y * 0x85ebca77U) /
           (UINT32_MAX / HASHES + 1);
}

static int find_step(const Steps *steps, Point step)
{
    const int index = steps->by_hash[hash_step(step)] - 1;
    return index >= 0 && point_equal(steps->steps[index], step) ? index : -1;
}

static int compare_steps(const void *a, const void *b)
{
    const Vec first = vec_of(*(const Point *)a);
    const Vec second = vec_of(*(const Point *)b);
    const double order = vec_cross(first, second) == 0 && vec_dot(first, second) > 0
                             ? vec_length(first) - vec_length(second)
                             : atan2(first.y, first.x) - atan2(second.y, second.x);
    return (order > 0) - (order < 0);
}

/* The steps that are common at the start of a path. A rare one, as at the rim, gets no code: it
 * would come between the others, and one turn would then have two numbers. */
static Steps gather_steps(const Path *path)
{
    Steps steps = {.count = 0};
    uint32_t seen[HASHES] = {};
    const size_t sample = path_piece_end(path, 0);
    const uint32_t common = (uint32_t)(sample / RARITY) + 1;
    for (size_t i = 1; i < sample && steps.count < MOST_STEPS; i++) {
        const Point step = point_sub(path->points[i], path->points[i - 1]);
        if (path->verbs[i] == PATH_LINE && ++seen[hash_step(step)] == common)
            steps.steps[steps.count++] = step;
    }
    qsort(steps.steps, (size_t)steps.count, sizeof(Point), compare_steps);
    for (int i = 0; i < steps.count; i++)
        steps.by_hash[hash_step(steps.steps[i])] = (uint8_t)(i + 1);
    return steps;
}

/* For each point: how many later subpaths return to it; and whether it is such
 * a return. Returns how many points are remembered at once, at most. */
static size_t find_returns(const Path *path, uint8_t *keeps, bool *returns)
{
    g_autofree uint32_t *trail = g_new(uint32_t, path->count); /* points that can be returned to */
    size_t length = 0;
    for (size_t i = 0; i < path->count; i++) {
        if (path->verbs[i] == PATH_MOVE) {
            size_t found = length;
            while (found && !point_equal(path->points[trail[found - 1]], path->points[i]))
                found--;
            returns[i] = found && keeps[trail[found - 1]] < UINT8_MAX;
            length = returns[i] ? found : 0;
            if (returns[i]) {
                keeps[trail[found - 1]]++;
                continue;
            }
        }
        if (path->verbs[i] != PATH_CONTROL)
            trail[length++] = (uint32_t)i;
    }
    size_t depth = 0;
    size_t deepest = 0;
    for (size_t i = 0; i < path->count; i++) {
        depth = depth + keeps[i] - returns[i];
        deepest = MAX(deepest, depth);
    }
    return deepest;
}

/* Seven bits a byte, low ones first, with the sign in the lowest. */
static void put_number(GString *code, int32_t number)
{
    uint32_t rest = 2 * (uint32_t)abs(number) + (number < 0);
    for (; rest >= 128; rest /= 128)
        g_string_append_c(code, (char)(128 + rest % 128));
    g_string_append_c(code, (char)rest);
}

/* The codes that do by themselves what flags on a step would. */
static void put_flags(GString *code, bool back, unsigned keeps)
{
    if (back)
        g_string_append_c(code, (char)CODE_RETURN);
    for (; keeps; keeps--)
        g_string_append_c(code, (char)CODE_KEEP);
}

static GString *encode(const Path *path, const Steps *steps, const uint8_t *keeps,
                       const bool *returns)
{
    static const uint8_t codes[] = {[PATH_MOVE] = CODE_MOVE,
                                    [PATH_LINE] = CODE_LINE,
                                    [PATH_CONTROL] = CODE_CURVE,
                                    [PATH_CLOSE] = CODE_CLOSE};
    GString *code = g_string_sized_new(path->count);
    int heading = 0;
    for (size_t i = 0; i < path->count; i++) {
        const PathVerb verb = path->verbs[i];
        const Point step = i ? point_sub(path->points[i], path->points[i - 1]) : path->points[0];
        const bool back = i && returns[i - 1];
        const unsigned kept = i ? keeps[i - 1] : 0;
        const int index = verb == PATH_LINE && kept < 2 ? find_step(steps, step) : -1;
        if (index >= 0) {
            const int turn = index - heading + (index < heading ? steps->count : 0);
            g_string_append_c(code, (char)(4 * turn + back * FLAG_RETURN + (kept ? FLAG_KEEP : 0)));
            heading = index;
            continue;
        }
        put_flags(code, back, kept);
        if (returns[i])
            continue;
        if (!i || path->verbs[i - 1] != PATH_CONTROL)
            g_string_append_c(code, (char)codes[verb]);
        put_number(code, step.x);
        put_number(code, step.y);
    }
    return code;
}

/* ASCII85. No line begins with %, which a spooler could take for a comment. */
static void put_ascii85(GString *out, GBytes *bytes)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    for (size_t done = 0; done < size; done += 4) {
        const size_t count = MIN(4, size - done);
        uint32_t word = 0;
        memcpy(&word, data + done, count);
        word = GUINT32_FROM_BE(word);
        char group[5];
        for (int i = 4; i >= 0; i--, word /= 85)
            group[i] = (char)('!' + word % 85);
        if (done / 4 % (LINE_LENGTH / 5) == 0)
            g_string_append(out, group[0] == '%' ? "\n " : "\n");
        g_string_append_len(out, group, (gssize)count + 1);
    }
    g_string_append(out, "~>\n");
}

static void put_graphics_state(GString *out, const Item *item, Vec size)
{
    static const char *const pens[] = {
        [PEN_ROUND] = "1 1", [PEN_SQUARE] = "0 2", [PEN_BUTT] = "1 0"};
    const Color color = item->pen.color;
    const uint8_t channels[] = {color.red, color.green, color.blue};
    for (int i = 0; i < (color_is_grey(color) ? 1 : 3); i++)
        digits_real(out, channels[i] / 255.0, 3, ' ');
    g_string_append(out, color_is_grey(color) ? "setgray[" : "setrgbcolor[");
    const cairo_matrix_t m = place_matrix(item->place);
    const double entries[] = {m.xx, -m.yx, m.xy, -m.yy, m.x0, ceil(size.y) - m.y0};
    for (int i = 0; i < 6; i++)
        digits_real(out, entries[i], 9, i < 5 ? ' ' : ']');
    digits_real(g_string_append(out, "concat\n"), item->pen.width / item->place.scale, 5, ' ');
    g_string_append_printf(out, "setlinewidth %s setlinecap setlinejoin %d setmiterlimit\n",
                           pens[item->pen.shape], REPLAY_MITER_LIMIT);
}

GString *chain_program(const Item *item, Vec size)
{
    const Path *path = item->path;
    if (!path || item->pen.width <= 0 || path->count < LEAST_POINTS)
        return nullptr;
    g_autofree uint8_t *keeps = g_new0(uint8_t, path->count);
    g_autofree bool *returns = g_new0(bool, path->count);
    size_t depth = find_returns(path, keeps, returns);
    if (depth > MOST_DEPTH) {
        depth = 0;
        memset(keeps, 0, path->count);
        memset(returns, 0, path->count);
    }
    const Steps steps = gather_steps(path);
    g_autoptr(GString) code = encode(path, &steps, keeps, returns);
    g_autoptr(GBytes) packed = deflate_bytes(code->str, code->len);

    GString *out = g_string_new("MazeChain begin 12 dict begin\n");
    put_graphics_state(out, item, size);
    g_string_append_printf(out, "/X %zu array def/Y %zu array def", depth, depth);
    for (int axis = 0; axis < 2; axis++) {
        g_string_append(out, axis ? "]def\n/V[" : "\n/U[");
        for (int i = 0; i < steps.count; i++)
            digits_int(out, axis ? steps.steps[i].y : steps.steps[i].x, i % 16 < 15 ? ' ' : '\n');
    }
    g_string_append(out, "]def\n");
    g_string_append(
        out, "{currentfile/ASCII85Decode filter dup/FlateDecode filter D flushfile end end}exec");
    put_ascii85(out, packed);
    return out;
}
