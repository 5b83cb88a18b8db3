/* Nothing marks where a maze begins or ends, so each line is tried as a top wall, and those below
 * are gathered while they look like more of it. The other checks refuse a part of a damaged maze
 * that could pass for a whole one. txt_read.c tells what comes next. */
#include "puzzle/sketch.h"

constexpr int MANY_LINES = 5; /* of so many, two gates cannot shorten all but one */
constexpr int ONE_CELL = 3;   /* lines or characters: a wall, a cell and a wall */

static Line read_line(const Sketch *sketch, const char *text)
{
    return line_read(sketch->alphabet, &sketch->words, text);
}

static bool has_wall_at(const Line *line, int column)
{
    return (guint)column < line->marks->len && line->marks->data[column] & MARK_WALL;
}

/* Whether it is one wall, of one character, from `left` to `right`. */
static bool is_solid(const GByteArray *marks, int left, int right, int step)
{
    bool solid = (guint)right < marks->len && marks->data[right] & MARK_WALL;
    for (int column = left; solid && column <= right; column += step)
        solid = marks->data[column] == marks->data[right];
    return solid;
}

/* Whether the line goes on with a maze whose walls so far reach from `left` to `right`. In doubt
 * it does: a line too many is an error, but a line too few could be a smaller maze. */
static bool continues(const Sketch *sketch, const Line *line, int left, int right)
{
    const int edges = has_wall_at(line, left) + has_wall_at(line, right);
    if (edges == 2 || (line->first >= 0 && !line->wordy))
        return true;
    const bool letters_alone = line->marks->len && !line->wordy && !line->numbered;
    g_auto(Line) next = read_line(sketch, line->next);
    return (edges || letters_alone) && next.first >= 0 && !next.wordy;
}

/* The leftmost or rightmost wall, and a line that reaches it. */
typedef struct {
    int column, line;
} Edge;

Sketch sketch_for(const char *text)
{
    return (Sketch){.words = end_words_new(), .first_line = 1, .rest = text};
}

void sketch_clear(Sketch *sketch)
{
    g_clear_pointer(&sketch->lines, g_ptr_array_unref);
    end_words_clear(&sketch->words);
}

/* Whether the line, which is not yet among the sketch's, is the first below the maze. */
static bool is_past_end(const Sketch *sketch, const Line *line, const Edge edges[2])
{
    if (!sketch->height)
        return line->wordy || line->first < 0;
    /* No passage leads through a solid wall, so a line of other signs below it is a rule. */
    const GByteArray *above = sketch->lines->pdata[sketch->height];
    const bool ruled_off = sketch->height >= ONE_CELL && line->first < 0 &&
                           is_solid(above, edges[0].column, edges[1].column, 1);
    return ruled_off || !continues(sketch, line, edges[0].column, edges[1].column);
}

/* Takes the lines from `top` on that draw one maze; its height is 0 if none do. */
static void gather(Sketch *sketch, const char *above, const char *top, Edge edges[2])
{
    Alphabet alphabet;
    sketch->height = 0;
    if (!alphabet_guess(top, &alphabet))
        return;
    g_clear_pointer(&sketch->lines, g_ptr_array_unref);
    sketch->alphabet = alphabet;
    sketch->lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    g_ptr_array_add(sketch->lines, read_line(sketch, above).marks);
    int wordy = 0; /* of its lines */
    for (sketch->rest = top;; sketch->height++) {
        const Line line = read_line(sketch, sketch->rest);
        const bool ended = is_past_end(sketch, &line, edges);
        g_ptr_array_add(sketch->lines, line.marks);
        if (ended) {
            /* Words on every line inside make it a box around a caption. */
            sketch->height = wordy && wordy == sketch->height - 2 ? 0 : sketch->height;
            return;
        }
        wordy += line.wordy;
        if (line.first >= 0 && line.first < edges[0].column)
            edges[0] = (Edge){line.first, sketch->height};
        if (line.last > edges[1].column)
            edges[1] = (Edge){line.last, sketch->height};
        sketch->rest = line.next;
    }
}

/* Whether it is blocks with a space or a comma after each, as in "1,0,1". */
static bool is_spaced(const Sketch *sketch)
{
    for (int line = 0; line < sketch->height; line++)
        for (int column = 1; column < sketch->width; column += 2)
            if (sketch_at(sketch, column, line) && sketch_at(sketch, column, line) != MARK_TRAIL)
                return false;
    return sketch->alphabet.drawn == DRAWN_BLOCKS && sketch->width > ONE_CELL;
}

/* An edge that only one line reaches is that line's slip, and would put all the others wrong. */
static bool check_edges(const Sketch *sketch, const Edge edges[2], GError **error)
{
    for (int i = 0; i < 2 && sketch->height >= MANY_LINES; i++) {
        int reaching = 0;
        for (int line = 0; line < sketch->height; line++)
            reaching += sketch_at(sketch, i * (sketch->width - 1), line) != MARK_BLANK;
        if (reaching == 1)
            return sketch_ragged(sketch, edges[i].line, error);
    }
    return true;
}

/* If signs hem it in, they are the walls of a maze whose top was not found. */
static bool is_hemmed_in(const Sketch *sketch)
{
    int hemming = 0;
    for (int line = 0; line < sketch->height; line++)
        hemming += sketch_at(sketch, -1, line) >= MARK_TRAIL &&
                   sketch_at(sketch, sketch->width, line) >= MARK_TRAIL;
    return 2 * hemming >= sketch->height;
}

static bool measure(Sketch *sketch, const Edge edges[2], GError **error)
{
    sketch->left = edges[0].column;
    sketch->width = edges[1].column - edges[0].column + 1;
    sketch->step = 1;
    if (!check_edges(sketch, edges, error))
        return false;
    if (is_spaced(sketch)) {
        sketch->step = 2;
        sketch->width = (sketch->width + 1) / 2;
    }
    return !is_hemmed_in(sketch) || sketch_ragged(sketch, 0, error);
}

/* Whether a line near the sketch looks like one more of its own. A solid one is a rule. */
static bool is_stranded(const Sketch *sketch, const char *text)
{
    g_auto(Line) line = read_line(sketch, text);
    const int right = sketch->left + (sketch->width - 1) * sketch->step;
    const bool solid = is_solid(line.marks, sketch->left, right, sketch->step);
    return !line.wordy && !solid && line.first >= sketch->left && line.last <= right &&
           (line.last == right || (line.first == sketch->left && !line.numbered));
}

static bool refuse_stranded(size_t number, GError **error)
{
    return error_usage(error, "%zu: a blank line parts this line from its maze; remove that",
                       number);
}

bool sketch_next(Sketch *sketch, GError **error)
{
    const Sketch before = *sketch; /* for its alphabet and edges; its lines do not last */
    sketch->first_line += (size_t)sketch->height;
    const char *above = "";
    const char *skipped = nullptr; /* the last line that was not blank */
    size_t skipped_number = 0;
    for (const char *top = sketch->rest; *top;
         top = line_after(above = top), sketch->first_line++) {
        Edge edges[2] = {{INT_MAX, 0}, {-1, 0}};
        gather(sketch, above, top, edges);
        if (sketch->height >= (sketch->alphabet.drawn == DRAWN_BLOCKS ? ONE_CELL : 2))
            return measure(sketch, edges, error) && (!skipped || !is_stranded(sketch, skipped) ||
                                                     refuse_stranded(skipped_number, error));
        if (line_is_blank(top))
            continue;
        if (!skipped && before.width && is_stranded(&before, top))
            return refuse_stranded(sketch->first_line, error);
        skipped = top;
        skipped_number = sketch->first_line;
    }
    return false;
}

Mark sketch_at(const Sketch *sketch, int column, int line)
{
    if (line < -1 || line > sketch->height)
        return MARK_BLANK;
    const GByteArray *marks = sketch->lines->pdata[line + 1];
    const guint index = (guint)(sketch->left + column * sketch->step);
    return index < marks->len ? marks->data[index] : MARK_BLANK;
}

bool sketch_fail(const Sketch *sketch, int line, const char *message, GError **error)
{
    return error_usage(error, "%zu: %s", sketch->first_line + (size_t)line, message);
}

bool sketch_ragged(const Sketch *sketch, int line, GError **error)
{
    return sketch_fail(
        sketch, line,
        sketch->alphabet.drawn == DRAWN_BLOCKS
            ? "the walls or passages here are off the lattice, on which walls and cells take "
              "turns across and down; check this line's length and its characters"
            : "this line does not line up with the rest of the maze; check its length and its "
              "characters",
        error);
}
