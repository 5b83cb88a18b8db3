/* YAJL tells of each value as it comes, and the key before it decides its fate. Most go into a tree
 * of jansson's; those of a maze's long lists are packed as floats; and what is worked out afresh is
 * dropped. A maze is never joined to the file's tree: it goes to the sink as soon as it ends, so
 * only one is held at a time.
 *
 * Nothing here judges a list. What is malformed is packed as NAN, for the reader that knows what
 * was due to refuse. A callback that returns false stops the parse. */
#include "puzzle/stored.h"

#include "base/limit.h"

#include <yajl/yajl_parse.h>

constexpr int BLOCK = 1 << 16; /* bytes that are read at a time */
constexpr int MAZE_DEPTH = 3;  /* in the file, its "mazes" and one of them */
/* Numbers in one of STORED_SIDES: two, and three for each of eight sides. */
constexpr int LONGEST_ITEM = 26;
constexpr int OWN_PASSAGES = 4; /* of a cell, at most: it shares each of its eight with another */
constexpr int LABEL_VALUES = 3; /* a pair, its cell and its text */
constexpr int SPOILERS = 3;     /* so many NANs are too many for an item of one number, or of two */

/* What becomes of the next value. */
typedef enum { INTO_TREE, INTO_LIST, DROPPED } Fate;

/* Depths within a value that is packed. */
constexpr int IN_LIST = 1;
constexpr int IN_ITEM = 2;

typedef struct {
    StoredSink *sink;
    void *context;
    GError *error;
    bool sink_failed;

    json_t *root;
    GPtrArray *open;             /* the objects and arrays of the tree that have not ended */
    char *key;                   /* the last one in the tree */
    Stored *maze;                /* or null, between them */
    size_t values, outer_values; /* in the tree; the second were there before the maze */

    Fate fate;
    size_t depth;    /* within a list, or what is dropped */
    StoredList list; /* that is being packed */
    GArray *numbers; /* its own */
    size_t item;     /* where its last item begins among those */
} Parser;

// NOLINTNEXTLINE(misc-no-recursion): a plan has no plan
void stored_free(Stored *stored)
{
    if (!stored)
        return;
    json_decref(stored->members);
    for (StoredList list = 0; list < STORED_LISTS; list++)
        g_clear_pointer(&stored->lists[list], g_array_unref);
    stored_free(stored->plan);
    g_free(stored);
}

static void put_number(Parser *parser, double number)
{
    const float packed = fabs(number) <= FLT_MAX ? (float)number : NAN;
    g_array_append_val(parser->numbers, packed);
}

static void begin_item(Parser *parser)
{
    parser->item = parser->numbers->len;
    if (parser->list == STORED_SIDES)
        put_number(parser, 0); /* room for its length */
}

static size_t most_numbers(StoredList list)
{
    const size_t items = (size_t)LIMIT_CELLS * (list == STORED_PASSAGES ? OWN_PASSAGES : 1);
    return items * (list == STORED_SIDES ? 1 + LONGEST_ITEM : stored_width(list));
}

/* One of the wrong length becomes NANs of the right length, so that later ones keep their index. */
static bool end_item(Parser *parser)
{
    GArray *numbers = parser->numbers;
    const size_t length = numbers->len - parser->item;
    if (parser->list == STORED_SIDES) {
        g_array_index(numbers, float, parser->item) = (float)(length - 1);
    } else if (length != stored_width(parser->list)) {
        g_array_set_size(numbers, (guint)parser->item);
        for (size_t i = 0; i < stored_width(parser->list); i++)
            put_number(parser, NAN);
    }
    return numbers->len <= most_numbers(parser->list) ||
           error_usage(&parser->error, "\"%s\" is past the limit of %d cells", parser->key,
                       LIMIT_CELLS);
}

/* When the whole value of a key has gone by, the tree goes on. */
static void resume_tree(Parser *parser)
{
    if (!parser->depth)
        parser->fate = INTO_TREE;
}

static bool pack_number(Parser *parser, double number)
{
    const bool whole_item = parser->depth < IN_ITEM;
    if (whole_item)
        begin_item(parser);
    /* An item that is too long already need take no more memory. */
    if (parser->numbers->len - parser->item <= LONGEST_ITEM + 1)
        put_number(parser, parser->depth == IN_LIST || parser->depth == IN_ITEM ? number : NAN);
    return !whole_item || end_item(parser);
}

/* For a plain value that is not for the tree. */
static bool pack(Parser *parser, double number)
{
    const bool fits = parser->fate == DROPPED || pack_number(parser, number);
    resume_tree(parser);
    return fits;
}

/* Likewise for the start of an object or an array, and for its end. */
static void pack_begin(Parser *parser, bool object)
{
    if (++parser->depth > IN_ITEM || parser->fate == DROPPED)
        return;
    if (parser->depth == IN_ITEM)
        begin_item(parser);
    /* An object is no list, nor an item of one. */
    for (int i = 0; object && i < SPOILERS; i++)
        put_number(parser, NAN);
}

static bool pack_end(Parser *parser)
{
    const bool fits = parser->fate == DROPPED || parser->depth != IN_ITEM || end_item(parser);
    parser->depth--;
    resume_tree(parser);
    return fits;
}

static bool refuse_text(Parser *parser)
{
    return error_usage(&parser->error, "this is not UTF-8 text; save the file as UTF-8");
}

/* Takes the value into the tree. Jansson makes no string, and sets no key, that is not UTF-8. */
static bool add(Parser *parser, json_t *value)
{
    if (!value)
        return refuse_text(parser);
    json_t *parent = parser->open->len ? parser->open->pdata[parser->open->len - 1] : nullptr;
    if (!parent)
        parser->root = value;
    else if (json_is_array(parent))
        json_array_append_new(parent, value);
    else if (json_object_set_new(parent, parser->key, value))
        return refuse_text(parser);
    /* Each cell may have a label. */
    const size_t cells = parser->maze ? stored_count(parser->maze, STORED_CELLS) : 0;
    return ++parser->values <= LIMIT_JSON_VALUES + LABEL_VALUES * cells ||
           error_usage(&parser->error,
                       "it is past the limit of %d values beside those of its cells",
                       LIMIT_JSON_VALUES);
}

static int on_null(void *data)
{
    Parser *parser = data;
    return parser->fate == INTO_TREE ? add(parser, json_null()) : pack(parser, NAN);
}

static int on_boolean(void *data, int value)
{
    Parser *parser = data;
    return parser->fate == INTO_TREE ? add(parser, json_boolean(value)) : pack(parser, NAN);
}

static int on_integer(void *data, long long value)
{
    Parser *parser = data;
    return parser->fate == INTO_TREE ? add(parser, json_integer(value))
                                     : pack(parser, (double)value);
}

static int on_real(void *data, double value)
{
    /* Some programs write 3 as 3.0. */
    if (value == floor(value) && fabs(value) <= UINT32_MAX)
        return on_integer(data, (long long)value);
    Parser *parser = data;
    return parser->fate == INTO_TREE ? add(parser, json_real(value)) : pack(parser, value);
}

static int on_string(void *data, const unsigned char *text, size_t length)
{
    Parser *parser = data;
    if (parser->fate != INTO_TREE)
        return pack(parser, NAN);
    if (memchr(text, 0, length))
        return error_usage(&parser->error, "a text holds the character \\u0000; remove it");
    return add(parser, json_stringn((const char *)text, length));
}

/* The maze or the plan whose own members are being read; or null. */
static Stored *holder_of(const Parser *parser, const json_t *object)
{
    for (Stored *stored = parser->maze; stored; stored = stored->plan)
        if (stored->members == object)
            return stored;
    return nullptr;
}

/* STORED_LISTS if the key names none. Only "sides" is in the outline. */
static StoredList list_named(const char *key, bool in_outline)
{
    static const char *const names[STORED_LISTS] = {[STORED_CELLS] = "cells",
                                                    [STORED_PASSAGES] = "passages",
                                                    [STORED_FLOOR] = "floor",
                                                    [STORED_TONES] = "tones",
                                                    [STORED_SIDES] = "sides"};
    for (StoredList list = 0; list < STORED_LISTS; list++)
        if (g_str_equal(key, names[list]) && in_outline == (list == STORED_SIDES))
            return list;
    return STORED_LISTS;
}

/* Sets the fate of a member of a maze or a plan, or of its outline. False if it is a list or a plan
 * that has come before, which the tree cannot tell. */
static bool choose_fate(Parser *parser, Stored *holder, bool in_outline)
{
    const char *key = parser->key;
    const StoredList list = list_named(key, in_outline);
    if (list == STORED_LISTS) {
        if (g_str_equal(key, "solution") || g_str_equal(key, "crossings"))
            parser->fate = DROPPED;
        return in_outline || !holder->plan || !g_str_equal(key, "plan");
    }
    if (holder->lists[list])
        return false;
    parser->fate = INTO_LIST;
    parser->list = list;
    parser->numbers = holder->lists[list] = g_array_new(FALSE, FALSE, sizeof(float));
    return true;
}

static int on_key(void *data, const unsigned char *text, size_t length)
{
    Parser *parser = data;
    if (parser->fate != INTO_TREE)
        return true;
    g_free(parser->key);
    parser->key = g_strndup((const char *)text, length);
    if (strlen(parser->key) < length)
        return error_usage(&parser->error, "a key has U+0000 in it; take that out");
    const GPtrArray *open = parser->open;
    const json_t *object = open->pdata[open->len - 1];
    const json_t *outer = open->len > 1 ? open->pdata[open->len - 2] : nullptr;
    const bool in_outline = object == json_object_get(outer, "outline");
    Stored *holder = holder_of(parser, in_outline ? outer : object);
    const bool fresh = !json_object_get(object, parser->key) &&
                       (!holder || choose_fate(parser, holder, in_outline));
    return fresh || error_usage(&parser->error, "\"%.40s\" is given twice", parser->key);
}

static Stored *stored_new(json_t *members)
{
    return g_memdup2(&(Stored){.members = members}, sizeof(Stored));
}

static void begin_maze(Parser *parser, json_t *members)
{
    parser->maze = stored_new(members);
    parser->outer_values = parser->values;
}

static bool maze_comes_next(const Parser *parser)
{
    const json_t *mazes = json_object_get(parser->root, "mazes");
    return parser->open->len == MAZE_DEPTH - 1 && json_is_array(mazes) &&
           parser->open->pdata[1] == mazes;
}

static bool plan_comes_next(const Parser *parser)
{
    return parser->maze && parser->open->len == MAZE_DEPTH &&
           json_is_object(parser->maze->members) && g_str_equal(parser->key, "plan");
}

static int begin(Parser *parser, bool object)
{
    GPtrArray *open = parser->open;
    if (open->len + parser->depth >= LIMIT_JSON_DEPTH)
        return error_usage(&parser->error, "it is past the limit of %d in depth", LIMIT_JSON_DEPTH);
    if (parser->fate != INTO_TREE) {
        pack_begin(parser, object);
        return true;
    }
    json_t *value = object ? json_object() : json_array();
    if (maze_comes_next(parser))
        begin_maze(parser, value);
    else if (plan_comes_next(parser))
        parser->maze->plan = stored_new(value);
    else if (!add(parser, value))
        return false;
    g_ptr_array_add(open, value);
    return true;
}

static int on_object(void *parser)
{
    return begin(parser, true);
}

static int on_array(void *parser)
{
    return begin(parser, false);
}

static int on_end(void *data)
{
    Parser *parser = data;
    if (parser->fate != INTO_TREE)
        return pack_end(parser);
    g_ptr_array_set_size(parser->open, (gint)parser->open->len - 1);
    if (!parser->maze || parser->open->len >= MAZE_DEPTH)
        return true;
    parser->values = parser->outer_values;
    parser->sink_failed = !parser->sink(parser->context, parser->root,
                                        g_steal_pointer(&parser->maze), &parser->error);
    return !parser->sink_failed;
}

static size_t count_lines(const char *text, size_t length)
{
    size_t count = 0;
    for (const char *at = text; (at = memchr(at, '\n', length - (size_t)(at - text))); at++)
        count++;
    return count;
}

/* An error from the sink names its maze, and any other gets its line. */
static bool feed(Parser *parser, yajl_handle yajl, Infile *file, GError **error)
{
    GString *held = file->held;
    size_t line = 1;
    yajl_status status = yajl_status_ok;
    while (held->len && !(status = yajl_parse(yajl, (const unsigned char *)held->str, held->len))) {
        line += count_lines(held->str, held->len);
        g_string_truncate(held, 0);
        if (!infile_fill(file, BLOCK, error))
            return false;
    }
    line += status ? count_lines(held->str, MIN(held->len, yajl_get_bytes_consumed(yajl))) : 0;
    if (!status && !yajl_complete_parse(yajl))
        return true;
    if (parser->sink_failed) {
        g_propagate_error(error, g_steal_pointer(&parser->error));
        return false;
    }
    unsigned char *cause = yajl_get_error(yajl, false, nullptr, 0);
    error_usage(error, "%s:%zu: %s%s", file->path, line,
                parser->error ? "" : "this is not whole JSON: ",
                parser->error ? parser->error->message : g_strchomp((char *)cause));
    yajl_free_error(yajl, cause);
    return false;
}

json_t *stored_parse(Infile *file, StoredSink *sink, void *context, GError **error)
{
    static const yajl_callbacks callbacks = {.yajl_null = on_null,
                                             .yajl_boolean = on_boolean,
                                             .yajl_integer = on_integer,
                                             .yajl_double = on_real,
                                             .yajl_string = on_string,
                                             .yajl_start_map = on_object,
                                             .yajl_map_key = on_key,
                                             .yajl_end_map = on_end,
                                             .yajl_start_array = on_array,
                                             .yajl_end_array = on_end};
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    Parser parser = {sink, context, .open = open, .fate = INTO_TREE};
    yajl_handle yajl = yajl_alloc(&callbacks, nullptr, &parser);
    yajl_config(yajl, yajl_dont_validate_strings, 1); /* jansson does, and more strictly */
    const bool parsed = feed(&parser, yajl, file, error);
    yajl_free(yajl);
    stored_free(parser.maze);
    g_free(parser.key);
    g_clear_error(&parser.error);
    g_autoptr(json_t) root = parser.root;
    return parsed ? g_steal_pointer(&root) : nullptr;
}
