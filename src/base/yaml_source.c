#include "base/yaml_source.h"

void source_init(Source *source, const char *path, GBytes *bytes)
{
    *source = (Source){.path = path, .bytes = g_bytes_ref(bytes)};
    yaml_parser_initialize(&source->parser);
    size_t size;
    const unsigned char *data = g_bytes_get_data(bytes, &size);
    yaml_parser_set_input_string(&source->parser, size ? data : (const unsigned char *)"", size);
}

void source_clear(Source *source)
{
    yaml_event_delete(&source->event);
    yaml_parser_delete(&source->parser);
    g_bytes_unref(source->bytes);
    g_strfreev(source->lines);
}

/* The first `size` bytes, split into lines as libyaml counts them. */
static GStrv split_lines(const Source *source, size_t size)
{
    static const char *const names[] = {[YAML_ANY_ENCODING] = "UTF-8",
                                        [YAML_UTF8_ENCODING] = "UTF-8",
                                        [YAML_UTF16LE_ENCODING] = "UTF-16LE",
                                        [YAML_UTF16BE_ENCODING] = "UTF-16BE"};
    gsize read;
    g_autofree char *text =
        g_convert(g_bytes_get_data(source->bytes, nullptr), (gssize)size, "UTF-8",
                  names[source->parser.encoding], &read, nullptr, nullptr);
    const char *start = !text ? "" : text + (g_str_has_prefix(text, "\uFEFF") ? 3 : 0);
    g_autoptr(GString) lines = g_string_new(start);
    static const char *const breaks[] = {"\r\n", "\r", "\xc2\x85", "\u2028", "\u2029"};
    for (size_t i = 0; i < G_N_ELEMENTS(breaks); i++)
        g_string_replace(lines, breaks[i], "\n", 0);
    return g_strsplit(lines->str, "\n", -1);
}

/* The rest of a line from a mark on. */
static const char *text_at(Source *source, size_t line, size_t column)
{
    if (!source->lines) {
        source->lines = split_lines(source, g_bytes_get_size(source->bytes));
        source->line_count = g_strv_length(source->lines);
    }
    const char *text = line < source->line_count ? source->lines[line] : "";
    return g_utf8_offset_to_pointer(text, MIN((glong)column, g_utf8_strlen(text, -1)));
}

size_t source_line(const Source *source)
{
    return source->event.start_mark.line + 1;
}

bool source_fail(const Source *source, GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    return error_usage(error, "%s:%zu: %s", source->path, source_line(source), message);
}

/* It looks like a space, and comes with text that was copied from a web page. */
static bool refuse_hard_space(Source *source, size_t line, GError **error)
{
    const char *text = text_at(source, line, 0);
    const bool found =
        strstr(text, ":\u00a0") || g_str_has_prefix(text + strspn(text, " -"), "\u00a0");
    if (found)
        error_usage(error, "%s:%zu: this line has a no-break space; retype its spaces",
                    source->path, line + 1);
    return found;
}

static bool explain(Source *source, GError **error)
{
    const yaml_parser_t *parser = &source->parser;
    if (parser->error == YAML_READER_ERROR) {
        g_auto(GStrv) before = split_lines(source, parser->problem_offset);
        return error_usage(error, "%s:%u: %s", source->path, MAX(1, g_strv_length(before)),
                           strstr(parser->problem, "control")
                               ? "this line has a control character; take it out"
                               : "this is not UTF-8 text; save the file as UTF-8");
    }
    /* An open quote, or a key with no colon, is noticed only further on. */
    const bool earlier = parser->context &&
                         (strstr(parser->context, "quoted scalar") ||
                          strstr(parser->context, "simple key") || strstr(parser->context, "flow"));
    const size_t line = (earlier ? parser->context_mark : parser->problem_mark).line;
    if (refuse_hard_space(source, line, error))
        return false;
    const char *text = text_at(source, line, 0);
    const char *colon = strstr(text, ": ");
    const char *mend =
        memchr(text, '\t', strspn(text, " \t-")) ? "indent with spaces, not tabs"
        : strstr(text, "[#") || strstr(text, ", #") || (strchr(text, '{') && strstr(text, ": #"))
            ? "put a colour that has a # in \"quotes\""
        : !colon && strchr(text, ':') && !g_str_has_suffix(text, ":")
            ? "put a space after the colon"
        : colon && strchr(colon + 1, ':')   ? "put text that has a colon in \"quotes\""
        : strstr(parser->problem, "escape") ? "put text that has a backslash in 'single quotes'"
        : !strchr(text, ':')
            ? "write it as key: value, lined up with its neighbours"
            : "check the indent, and put text with special characters in \"quotes\"";
    return error_usage(error, "%s:%zu: %s; %s", source->path, line + 1, parser->problem, mend);
}

bool source_next(Source *source, GError **error)
{
    yaml_event_t *event = &source->event;
    yaml_event_delete(event);
    if (!yaml_parser_parse(&source->parser, event))
        return explain(source, error);
    const bool scalar = event->type == YAML_SCALAR_EVENT;
    if (scalar && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
        strstr((const char *)event->data.scalar.value, "\u00a0") &&
        refuse_hard_space(source, event->start_mark.line, error))
        return false;
    /* "title: &Friends" would silently lose a word. */
    if (event->type == YAML_ALIAS_EVENT ||
        (scalar && (event->data.scalar.anchor || event->data.scalar.tag)))
        return source_fail(source, error, "put text that begins with *, & or ! in \"quotes\"");
    if (scalar && memchr(event->data.scalar.value, '\0', event->data.scalar.length))
        return source_fail(source, error,
                           "the text has U+0000, which cannot be printed; take it out");
    return true;
}

bool source_line_has_bare_hash(Source *source)
{
    const yaml_mark_t mark = source->event.start_mark;
    return g_regex_match_simple("^\\[([^]]*,)? *#\\w", text_at(source, mark.line, mark.column), 0,
                                0);
}

const char *source_false_comment(Source *source)
{
    const yaml_event_t *event = &source->event;
    if (event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE)
        return nullptr;
    const char *rest = text_at(source, event->end_mark.line, event->end_mark.column);
    const size_t gap = strspn(rest, " \t");
    const char *hash = rest + gap;
    if (*hash != '#' || !hash[1])
        return nullptr;
    /* A real comment is "# words". A number close behind, or alone, is a title's "# 1". */
    const bool numbered =
        g_ascii_isdigit(hash[2]) && (gap == 1 || !hash[1 + strspn(hash + 1, " 0123456789")]);
    return hash[1] != ' ' || numbered ? hash : nullptr;
}
