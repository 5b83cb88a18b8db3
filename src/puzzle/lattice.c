/* A sketch does not tell the size of its cells, so every size is tried: walls are read where that
 * lattice would have them, and each character must then agree with those walls as a post, a level
 * wall, an upright wall or the inside of a cell. The same comparison proves the finished puzzle.
 * txt_read.c tells where this comes among the steps. */
#include "puzzle/lattice.h"

#include "grid/square.h"

/* In characters and lines. */
constexpr int WIDEST_CELL = 8;
constexpr int TALLEST_CELL = 4;
constexpr int THICKEST_BLOCK = 3;
constexpr int ROOMY_CELL = 4;   /* the narrowest in which a sign can stand clear of both walls */
constexpr int DOUBLED_CELL = 4; /* the height of one whose every block is typed as two by two */

static bool is_end(Mark mark)
{
    return mark >= MARK_START && mark <= MARK_B;
}

/* Whether the sketch has a wall to the north, or else to the west, of the cell at x, y. */
static bool sketched(const Lattice *lattice, int x, int y, bool north)
{
    const Sketch *sketch = lattice->sketch;
    const Point corner = {x * lattice->pitch.x, y * lattice->pitch.y};
    if (!north) {
        /* Where only corners are drawn, an upright wall is the arm of the corner above it. */
        const bool arm = sketch->alphabet.drawn == DRAWN_LINES && lattice->pitch.y == 1;
        const Mark mark = sketch_at(sketch, corner.x, corner.y + (arm ? 0 : lattice->thickness.y));
        return mark == MARK_WALL || (mark & MARK_WALL && mark & MARK_DOWN);
    }
    if (lattice->pitch.x == 1) /* and likewise a level one, of the corner to its left */
        return sketch_at(sketch, corner.x, corner.y) & MARK_WALL &&
               sketch_at(sketch, corner.x, corner.y) & MARK_RIGHT;
    /* A letter in the outer wall makes a gate, even with dashes beside it. */
    const bool rim = (y == 0 || y == lattice->rows) && sketch->alphabet.drawn != DRAWN_FLOORS;
    bool wall = false;
    for (int i = lattice->thickness.x; i < lattice->pitch.x; i++) {
        const Mark mark = sketch_at(sketch, corner.x + i, corner.y);
        if (rim && is_end(mark))
            return false;
        wall |= (mark & MARK_WALL) != 0;
    }
    return wall;
}

/* A maze as it is drawn again: the puzzle, or without one the walls that the sketch seems to
 * have. */
typedef struct {
    const Lattice *lattice;
    const Puzzle *puzzle;
} Redrawing;

static bool has_wall(const Redrawing *maze, int x, int y, bool north)
{
    const Lattice *lattice = maze->lattice;
    if (x < 0 || y < 0 || x > lattice->columns - north || y > lattice->rows - !north)
        return false;
    if (!maze->puzzle)
        return sketched(lattice, x, y, north);
    const Cell cell = (Cell)(MIN(y, lattice->rows - 1) * lattice->columns + x);
    const Side side = y == lattice->rows      ? side_of(cell, SQUARE_SOUTH)
                      : x == lattice->columns ? side_of(cell - 1, SQUARE_EAST)
                                              : side_of(cell, north ? SQUARE_NORTH : SQUARE_WEST);
    return !maze_is_open(&maze->puzzle->maze, side) && !puzzle_opens(maze->puzzle, side);
}

/* The walls that meet at a corner, as the arms of a mark. */
static unsigned arms_at(const Redrawing *maze, int x, int y)
{
    return has_wall(maze, x, y - 1, false) * MARK_UP | has_wall(maze, x, y, true) * MARK_RIGHT |
           has_wall(maze, x, y, false) * MARK_DOWN | has_wall(maze, x - 1, y, true) * MARK_LEFT;
}

static bool post_agrees(const Redrawing *maze, int x, int y, Mark mark)
{
    const Lattice *lattice = maze->lattice;
    const unsigned arms = arms_at(maze, x, y);
    if (lattice->sketch->alphabet.drawn ==
        DRAWN_BLOCKS) /* the four outer corners may be left out */
        return mark == MARK_WALL || !arms || (x % lattice->columns == 0 && y % lattice->rows == 0);
    /* Where posts are signs, as in o---o, a dash in the place of one has slipped there. */
    const Mark first = sketch_at(lattice->sketch, 0, 0);
    if (mark == MARK_LEVEL && first >= MARK_TRAIL)
        return false;
    /* If the first post is drawn, so must be all where walls meet. */
    if (first && !mark && sides_count(arms) > 1)
        return false;
    /* A post is decoration, but for those of its arms that are all there is of a wall. */
    const unsigned telling = (lattice->pitch.x == 1 ? MARK_LEFT | MARK_RIGHT : 0) |
                             (lattice->pitch.y == 1 ? MARK_UP | MARK_DOWN : 0);
    const unsigned own = mark & MARK_WALL ? mark & ~(unsigned)MARK_WALL : 0;
    return (own & telling) == (arms & telling) &&
           ((mark != MARK_LEVEL && mark != MARK_UPRIGHT) || own & arms);
}

static bool is_doorway(Mark mark)
{
    return !(mark & MARK_WALL) && mark != MARK_BAR;
}

static bool level_agrees(const Redrawing *maze, int x, int y, Point at)
{
    const Lattice *lattice = maze->lattice;
    const Sketch *sketch = lattice->sketch;
    const Mark mark = sketch_at(sketch, at.x, at.y);
    const bool wall = has_wall(maze, x, y, true);
    /* A floor shares its place with the cell's letter. */
    if (sketch->alphabet.drawn == DRAWN_FLOORS)
        return wall ? mark == MARK_LEVEL || mark >= MARK_START : !(mark & MARK_WALL);
    const int first = x * lattice->pitch.x + 1;
    const int last = first + lattice->pitch.x - 2;
    if (!wall && sketch->alphabet.drawn == DRAWN_LINES && mark == MARK_LEVEL) /* as in +-S-+ */
        return !sketched(lattice, x, y, true);
    if (!wall)
        return is_doorway(mark);
    if (sketch->alphabet.drawn == DRAWN_BLOCKS)
        return mark == MARK_WALL;
    const bool padded = !sketch_at(sketch, first, at.y) && !sketch_at(sketch, last, at.y);
    return mark == MARK_LEVEL || (padded && (at.x == first || at.x == last)); /* as in + - + */
}

static bool upright_agrees(const Redrawing *maze, int x, int y, Point at)
{
    const Sketch *sketch = maze->lattice->sketch;
    const Mark mark = sketch_at(sketch, at.x, at.y);
    if (has_wall(maze, x, y, false))
        return mark == (sketch->alphabet.drawn == DRAWN_BLOCKS ? MARK_WALL : MARK_UPRIGHT);
    const bool joins_floors = sketch->alphabet.drawn == DRAWN_FLOORS && mark == MARK_LEVEL;
    return joins_floors || is_doorway(mark);
}

static bool cell_agrees(const Redrawing *maze, int x, int y, Point at)
{
    const Sketch *sketch = maze->lattice->sketch;
    const Mark mark = sketch_at(sketch, at.x, at.y);
    if (!(mark & MARK_WALL))
        return true;
    if (sketch->alphabet.drawn == DRAWN_BLOCKS) /* a solid cell */
        return has_wall(maze, x, y, true) && has_wall(maze, x, y, false) &&
               has_wall(maze, x, y + 1, true) && has_wall(maze, x + 1, y, false);
    /* A dash or a plus by itself is a sign like any other. */
    const Mark beside = sketch_at(sketch, at.x - 1, at.y) | sketch_at(sketch, at.x + 1, at.y);
    return sketch->alphabet.drawn == DRAWN_LINES && (mark & MARK_LEVEL) == MARK_LEVEL &&
           (!(beside & MARK_WALL) || maze->lattice->pitch.x < ROOMY_CELL) &&
           (beside & MARK_LEVEL) != MARK_LEVEL;
}

static bool character_agrees(const Redrawing *maze, Point at)
{
    const Lattice *lattice = maze->lattice;
    const int x = at.x / lattice->pitch.x;
    const int y = at.y / lattice->pitch.y;
    const bool upright = at.x % lattice->pitch.x < lattice->thickness.x;
    const bool level = at.y % lattice->pitch.y < lattice->thickness.y;
    if (!upright)
        return level ? level_agrees(maze, x, y, at) : cell_agrees(maze, x, y, at);
    if (!level)
        return upright_agrees(maze, x, y, at);
    const Mark mark = sketch_at(lattice->sketch, at.x, at.y);
    if (lattice->sketch->alphabet.drawn != DRAWN_FLOORS)
        return post_agrees(maze, x, y, mark);
    /* Floors have no posts: between two stands the wall of the row that they are the floor of. */
    return at.y ? upright_agrees(maze, x, y - 1, at) : mark != MARK_UPRIGHT;
}

static bool line_agrees(const Redrawing *maze, int line)
{
    for (Point at = {0, line}; at.x < maze->lattice->sketch->width; at.x++)
        if (!character_agrees(maze, at))
            return false;
    return true;
}

/* The lines that differ, counted up to `enough`, and the first of them. */
typedef struct {
    int count, first;
} Misfits;

static Misfits find_misfits(const Redrawing *maze, int enough)
{
    const Lattice *lattice = maze->lattice;
    const Sketch *sketch = lattice->sketch;
    const int last = sketch->height - 1;
    Misfits misfits = {.count = 0, .first = last};
    if (!lattice->columns || !lattice->rows ||
        lattice->columns * lattice->pitch.x + lattice->thickness.x != sketch->width)
        return (Misfits){sketch->height + 1, 0}; /* worse than any of the right width */
    const int height = lattice->rows * lattice->pitch.y + lattice->thickness.y;
    for (int line = 0; line <= last && misfits.count < enough; line++)
        if ((line >= height || !line_agrees(maze, line)) && !misfits.count++)
            misfits.first = line;
    return misfits;
}

static Lattice lattice_of(const Sketch *sketch, Point pitch, Point thickness)
{
    return (Lattice){sketch, pitch, thickness, (sketch->width - thickness.x) / pitch.x,
                     (sketch->height - thickness.y) / pitch.y};
}

/* Whether the cells pair off with no wall between, and make open rooms: then each passage of the
 * maze is two of this lattice's wide. */
static bool is_too_fine(const Lattice *lattice)
{
    bool roomy = false;
    for (int y = 0; y < lattice->rows; y++) {
        for (int x = 1; x < lattice->columns; x += 2) {
            if (sketched(lattice, x, y, false))
                return false;
            roomy |= y && !arms_at(&(Redrawing){lattice, nullptr}, x, y);
        }
    }
    return roomy && lattice->columns > 2 && lattice->columns % 2 == 0;
}

/* The widest of the lattices with the fewest misfits. A finer one fits too, but reads each
 * passage as several side by side. */
static Misfits best_lattice(const Sketch *sketch, int enough, Lattice *best)
{
    const bool blocks = sketch->alphabet.drawn == DRAWN_BLOCKS;
    const int shortest = blocks ? 2 : 1; /* a row of blocks shows walls or cells, never both */
    Misfits fewest = {.count = enough, .first = 0};
    for (int thick = blocks ? THICKEST_BLOCK : 1; thick > 0; thick--) {
        for (Point pitch = {WIDEST_CELL, 0}; pitch.x > 0; pitch.x--) {
            for (pitch.y = TALLEST_CELL; pitch.y >= shortest && fewest.count; pitch.y--) {
                /* Only corners can be drawn with no room between them. */
                if (pitch.x <= thick && (sketch->alphabet.drawn != DRAWN_LINES || pitch.y > 1))
                    continue;
                const bool doubled = thick == 2 && pitch.y == DOUBLED_CELL;
                const Lattice lattice = lattice_of(sketch, pitch, (Point){thick, doubled ? 2 : 1});
                const Misfits misfits = find_misfits(&(Redrawing){&lattice, nullptr}, fewest.count);
                if (misfits.count < fewest.count && lattice.columns * lattice.rows > 1 &&
                    !is_too_fine(&lattice)) {
                    fewest = misfits;
                    *best = lattice;
                }
            }
        }
    }
    return fewest;
}

/* Whether no wall ends at most of the inner corners. Such a sketch fits many lattices. */
static bool is_open_plan(const Lattice *lattice)
{
    int balance = 0;
    for (int y = 1; y < lattice->rows; y++)
        for (int x = 1; x < lattice->columns; x++)
            balance += arms_at(&(Redrawing){lattice, nullptr}, x, y) ? -1 : 1;
    return balance > 0;
}

bool lattice_find(const Sketch *sketch, Lattice *lattice, GError **error)
{
    /* The first search drops a lattice at its first misfit. Only an error needs them counted. */
    if (best_lattice(sketch, 1, lattice).count)
        return sketch_ragged(sketch, best_lattice(sketch, sketch->height + 1, lattice).first,
                             error);
    /* A plain corridor or an open room fits any lattice, and is taken to be on the usual one. */
    static const Point pitches[] = {
        [DRAWN_LINES] = {4, 2}, [DRAWN_FLOORS] = {2, 1}, [DRAWN_BLOCKS] = {2, 2}};
    const Lattice usual = lattice_of(sketch, pitches[sketch->alphabet.drawn], (Point){1, 1});
    const bool is_ambiguous = MIN(lattice->columns, lattice->rows) == 1 ||
                              (sketch->alphabet.drawn == DRAWN_BLOCKS && is_open_plan(lattice));
    if (is_ambiguous && lattice->thickness.x == 1 && usual.columns * usual.rows > 1 &&
        !find_misfits(&(Redrawing){&usual, nullptr}, 1).count)
        *lattice = usual;
    return true;
}

/* The cell to whose north or west the side lies; it may be just outside the maze. */
static Point cell_after(const Lattice *lattice, Side side)
{
    return (Point){(int)side_cell(side) % lattice->columns + (side_number(side) == SQUARE_EAST),
                   (int)side_cell(side) / lattice->columns + (side_number(side) == SQUARE_SOUTH)};
}

static bool is_level(Side side)
{
    return side_number(side) == SQUARE_NORTH || side_number(side) == SQUARE_SOUTH;
}

bool lattice_has_wall(const Lattice *lattice, Side side)
{
    const Point at = cell_after(lattice, side);
    return sketched(lattice, at.x, at.y, is_level(side));
}

int lattice_line_of(const Lattice *lattice, Side side)
{
    return cell_after(lattice, side).y * lattice->pitch.y +
           (is_level(side) ? 0 : lattice->thickness.y);
}

Cell lattice_cell_at(const Lattice *lattice, Point character, Side *rim)
{
    const Sketch *sketch = lattice->sketch;
    /* With floors, the last line is a row of cells as well as the wall below them. */
    const bool floors = sketch->alphabet.drawn == DRAWN_FLOORS;
    const Point thickness = lattice->thickness;
    const bool past[] = {[SQUARE_NORTH] = character.y < thickness.y,
                         [SQUARE_EAST] = character.x >= sketch->width - thickness.x,
                         [SQUARE_SOUTH] = character.y >= sketch->height - thickness.y + floors,
                         [SQUARE_WEST] = character.x < thickness.x};
    const bool beside = past[SQUARE_EAST] || past[SQUARE_WEST];
    const bool above_or_below = past[SQUARE_NORTH] || past[SQUARE_SOUTH];
    const bool between_columns = beside || character.x % lattice->pitch.x < thickness.x;
    const bool between_rows =
        above_or_below || (!floors && character.y % lattice->pitch.y < thickness.y);
    *rim = NO_SIDE;
    if (between_columns && between_rows)
        return NO_CELL;
    const int x = CLAMP(character.x / lattice->pitch.x, 0, lattice->columns - 1);
    const int y = CLAMP((character.y - floors) / lattice->pitch.y, 0, lattice->rows - 1);
    const Cell cell = (Cell)(y * lattice->columns + x);
    for (unsigned toward = 0; toward < G_N_ELEMENTS(past); toward++)
        *rim = past[toward] ? side_of(cell, toward) : *rim;
    return cell;
}

bool lattice_prove(const Lattice *lattice, const Puzzle *puzzle, GError **error)
{
    const Misfits misfits = find_misfits(&(Redrawing){lattice, puzzle}, 1);
    return !misfits.count || sketch_ragged(lattice->sketch, misfits.first, error);
}
