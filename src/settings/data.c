#include "settings/data.h"

#include "base/infile.h"
#include "base/limit.h"
#include "book/content.h"
#include "settings/table.h"
#include "settings/value.h"

struct Data {
    Sources *sources;
    const char *path;
    Table *table;
    GHashTable *named;           /* in braces, by the chapter's texts or by cells */
    GHashTable *in_output_names; /* likewise, by those */
    const char **columns;
    const Option **sets; /* by column; null where it is only a field */
};

/* The options whose texts may have fields, and where each ends up. */
static const struct {
    const char *name;
    size_t offset; /* in Record */
} texts[] = {{"title", offsetof(Record, title)},
             {"instruction", offsetof(Record, instruction)},
             {"mask-text", offsetof(Record, recipe.mask_text)},
             {"spell", offsetof(Record, recipe.spell)},
             {"reveal-text", offsetof(Record, recipe.reveal_text)},
             {"reveal-name", offsetof(Record, recipe.reveal_name)}};

static const char *note_name(void *named, const char *name)
{
    g_hash_table_add(named, g_strdup(name));
    return nullptr;
}

static bool is_for_each_maze(const Option *option)
{
    return option->scope <= SCOPE_LOOK || g_str_equal(option->id.name, "title") ||
           g_str_equal(option->id.name, "seed");
}

/* A design cannot reach a column that has the name of one of the program's own fields. */
static bool is_design_field(const char *name)
{
    return !catalog_find(&content_fields, name) || g_str_equal(name, "name") ||
           g_str_equal(name, "date");
}

static bool is_known(const void *context, const char *name)
{
    const Data *data = context;
    const Option *option = catalog_find(&options, name);
    return (option && is_for_each_maze(option)) || g_hash_table_contains(data->named, name) ||
           g_hash_table_contains(data->in_output_names, name) || g_str_equal(name, "name") ||
           (is_design_field(name) &&
            g_hash_table_contains(data->sources->design->mentions.fields, name));
}

static void note_texts(Data *data, const Stack *stack)
{
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
            const Choice *choice = layer_find(stack->layers[rank], texts[i].name);
            /* In a book, a title is the book's or the chapter's. */
            if (data->sources->book && g_str_equal(texts[i].name, "title"))
                continue;
            for (guint k = 0; choice && k < choice->values->len; k++)
                g_free(fields_expand(choice->values->pdata[k], note_name, data->named));
        }
    }
}

static void note_output_names(Data *data)
{
    const GPtrArray *choices = data->sources->call.options->choices;
    for (guint i = 0; i < choices->len; i++) {
        const Choice *choice = choices->pdata[i];
        if (choice->option->scope == SCOPE_COMMAND && choice->option->type == VALUE_FILE)
            g_free(fields_expand(choice->values->pdata[0], note_name, data->in_output_names));
    }
}

static void note_cells(Data *data)
{
    for (guint row = 0; row < data->table->rows->len; row++) {
        for (char **cell = g_array_index(data->table->rows, TableRow, row).cells; *cell; cell++) {
            script_count(&data->sources->letters, *cell);
            if (strchr(*cell, '{'))
                g_free(fields_expand(*cell, note_name, data->named));
        }
    }
}

/* A column that has an option's name sets it; but one that a text names is that text's to use, if
 * it is a text itself or could not differ from maze to maze. */
static bool read_header(Data *data, GError **error)
{
    const TableRow *header = &data->table->header;
    const guint width = g_strv_length(header->cells);
    data->columns = g_new(const char *, width);
    data->sets = g_new0(const Option *, width);
    for (guint i = 0; i < width; i++) {
        char *name = g_string_chunk_insert_const(data->sources->strings, header->cells[i]);
        g_hash_table_add(data->sources->columns, name);
        const Option *option = catalog_find(&options, name);
        const bool named = g_hash_table_contains(data->named, name);
        const bool wordy = option && (option->type == VALUE_LINE || option->type == VALUE_PROSE);
        data->columns[i] = name;
        data->sets[i] = option && is_for_each_maze(option) && !(named && wordy) ? option : nullptr;
        if (option && !is_for_each_maze(option) && !is_known(data, name))
            return error_usage(error,
                               "%s:%zu: %s: this cannot differ from maze to maze; rename the "
                               "column, or show it with {%s} in an instruction",
                               data->path, header->line, name, name);
        if (!is_known(data, name))
            g_ptr_array_add(data->sources->idle_columns,
                            *name ? g_strdup(name) : g_strdup_printf("column %u", i + 1));
        else if (!named && !data->sets[i] && !g_hash_table_contains(data->in_output_names, name) &&
                 !g_ptr_array_find(data->sources->page_columns, name, nullptr))
            g_ptr_array_add(data->sources->page_columns, name);
    }
    return true;
}

Data *data_load(Sources *sources, const char *path, const Stack *stack, GError **error)
{
    g_autoptr(Data) data = g_new0(Data, 1);
    data->sources = sources;
    data->path = path;
    data->named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    data->in_output_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    note_texts(data, stack);
    note_output_names(data);
    g_autoptr(GBytes) bytes = infile_read(path, LIMIT_DATA_FILE, error);
    data->table = bytes ? table_parse(bytes, path, is_known, data, error) : nullptr;
    if (!data->table)
        return nullptr;
    note_cells(data);
    return read_header(data, error) ? g_steal_pointer(&data) : nullptr;
}

void data_free(Data *data)
{
    g_clear_pointer(&data->table, table_free);
    g_hash_table_unref(data->named);
    g_hash_table_unref(data->in_output_names);
    g_free(data->columns);
    g_free(data->sets);
    g_free(data);
}

size_t data_rows(const Data *data)
{
    return data->table->rows->len;
}

static const TableRow *row_at(const Data *data, size_t row)
{
    return &g_array_index(data->table->rows, TableRow, row);
}

Layer *data_layer(const Data *data, size_t row, GError **error)
{
    const TableRow *own = row_at(data, row);
    g_autoptr(Layer) layer = layer_new(RANK_ROW, data->path, own->line);
    for (size_t i = 0; own->cells[i]; i++) {
        const Option *option = data->sets[i];
        /* Any other cell may be printed, so it must be fit to. */
        if (!option &&
            !value_apply(option_named("instruction"), own->cells[i], &(Values){}, error)) {
            g_prefix_error(error, "%s:%zu: %s: ", data->path, own->line, data->columns[i]);
            return nullptr;
        }
        if (option && *own->cells[i] &&
            !layer_add(layer, option, value_split(option, own->cells[i]), own->line, error))
            return nullptr;
    }
    return g_steal_pointer(&layer);
}

typedef struct {
    const Data *data;
    const TableRow *row;
    char *unknown; /* the first field that is no column */
} Filling;

static const char *cell_named(void *context, const char *name)
{
    Filling *filling = context;
    const guint cells = g_strv_length(filling->row->cells);
    for (guint i = 0; filling->data->table->header.cells[i]; i++)
        if (g_str_equal(filling->data->columns[i], name))
            return i < cells ? filling->row->cells[i] : "";
    filling->unknown = filling->unknown ? filling->unknown : g_strdup(name);
    return "";
}

bool data_fill(const Data *data, size_t row, const Resolved *resolved, Record *record,
               GError **error)
{
    Filling filling = {data, row_at(data, row), nullptr};
    Fields *fields = fields_new(nullptr);
    g_ptr_array_add(data->sources->row_fields, fields);
    Fields *cells = fields_new(fields);
    g_ptr_array_add(data->sources->row_fields, cells);
    for (size_t i = 0; filling.row->cells[i]; i++)
        fields_set(is_design_field(data->columns[i]) ? fields : cells, data->columns[i],
                   filling.row->cells[i]);
    record->cells = cells;
    record->row = fields;
    record->origin =
        sources_keep(data->sources, g_strdup_printf("%s:%zu", data->path, filling.row->line));

    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char **text = G_STRUCT_MEMBER_P(record, texts[i].offset);
        if (!*text || !strpbrk(*text, "{}"))
            continue;
        const char *filled =
            sources_keep(data->sources, fields_expand(*text, cell_named, &filling));
        *text = *filled ? filled : nullptr;
        g_autofree char *unknown = g_steal_pointer(&filling.unknown);
        g_autofree char *names = unknown ? g_strjoinv(", ", data->table->header.cells) : nullptr;
        if (unknown)
            return error_usage(error,
                               "%s: {%s} is no column of %s, which has %s; for a brace itself, "
                               "write two",
                               resolved_choice(resolved, texts[i].name)->origin, unknown,
                               data->path, names);
        if (!value_apply(option_named(texts[i].name), filled, &(Values){}, error)) {
            g_prefix_error(error, "%s: %s: ", record->origin, texts[i].name);
            return false;
        }
    }
    return true;
}
