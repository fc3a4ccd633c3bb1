/* What the nodes of an overview say. */
#include <string.h>

#include "overview.h"

/* In characters. */
enum {
    LINE_LENGTH = 34,
    LONGEST_WORD = 48,
    NAME_LENGTH = 96,
    SAMPLE_LENGTH = 26,
    SAMPLE_LINES = 3
};

/* Append the end of @name, broken after slashes. */
static void append_name(GString *label, const char *name)
{
    g_autofree char *valid = g_strdelimit(g_utf8_make_valid(name, -1), "\n\r", ' ');
    const char *at = valid;
    long length = g_utf8_strlen(valid, -1), used = 0;
    if (length > NAME_LENGTH) {
        g_string_append(label, "…");
        at = g_utf8_offset_to_pointer(valid, length - NAME_LENGTH);
    }
    for (; *at; at = g_utf8_next_char(at), used++) {
        bool starts_part = used && at[-1] == '/';
        if (used == LONGEST_WORD ||
            (starts_part && used + g_utf8_strlen(at, (gssize)strcspn(at, "/")) > LINE_LENGTH)) {
            g_string_append_c(label, '\n');
            used = 0;
        }
        g_string_append_unichar(label, g_utf8_get_char(at));
    }
}

static const char *short_name(const View *view, const Reached *reached)
{
    const char *name = file_label(reached->file), *slash = strrchr(name, '/');
    if (reached->file->unresolved || view->options->labels == LABELS_PATH)
        return name;
    if (view->direction == INCLMAP_INCLUDES && reached->include)
        return reached->include->spelling;
    return slash && slash[1] ? slash + 1 : name;
}

/* The short names that more than one of the view's nodes would have. */
static GHashTable *find_namesakes(const View *view)
{
    GHashTable *namesakes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < view->reach->graph.count; i++) {
        const Reached *reached = &view->reach->files[i];
        if (!view_node(view, reached->node)->file)
            continue;
        char *name = (char *)short_name(view, reached);
        if (!g_hash_table_add(names, name))
            g_hash_table_add(namesakes, name);
    }
    return namesakes;
}

static void label_file(GString *label, const View *view, const Reached *reached,
                       GHashTable *namesakes)
{
    const ViewNode *node = view_node(view, reached->node);
    const char *name = short_name(view, reached);
    append_name(label, g_hash_table_contains(namesakes, name) ? file_label(node->file) : name);
    if (node->left_out && node->role != NODE_ROOT)
        g_string_append_printf(label, "  +%u", node->left_out);
    if (node->file->unresolved && node->flags & INCLUDE_NOT_FOUND)
        g_string_append(label, node->flags & INCLUDE_AMBIGUOUS ? "\n(ambiguous)" : "\n(not found)");
}

/* The first few names, which are the nearest. */
static void append_sample(GString *label, const GPtrArray *members)
{
    size_t used = 0;
    for (unsigned i = 0, lines = 0; i < members->len; i++) {
        const char *name = file_label(members->pdata[i]);
        bool fits = i && used + strlen(name) <= SAMPLE_LENGTH;
        if (!fits && lines++ == SAMPLE_LINES) {
            g_string_append(label, ", …");
            return;
        }
        append_name(g_string_append(label, fits ? ", " : i ? ",\n" : "\n"), name);
        used = (fits ? used : 0) + strlen(name) + 2;
    }
}

static void label_group(GString *label, const View *view, const ViewNode *node)
{
    unsigned count = node->members->len;
    const char *plural = count == 1 ? "" : "s", *floor = view->reach->complete ? "" : " or more";
    if (node->role == NODE_SYSTEM) {
        g_string_append_printf(label, "%u%s %s header%s", count, floor,
                               node->flags & INCLUDE_QUOTED ? "external" : "system", plural);
        append_sample(label, node->members);
        return;
    }
    if (node->role == NODE_FOLDER) {
        append_name(label, node->folder);
        g_string_append_printf(label, "\n%u%s %sfile%s", count, floor,
                               node->partial ? "other " : "", plural);
    } else {
        g_string_append_printf(label, "+%u more%s", count, *floor ? " at least" : "");
    }
    if (node->direct == count)
        g_string_append(label, ", all direct");
    else if (node->direct)
        g_string_append_printf(label, ", %u direct", node->direct);
}

void overview_label(View *view)
{
    g_autoptr(GHashTable) namesakes = find_namesakes(view);
    g_autoptr(GString) label = g_string_new(NULL);
    for (unsigned i = 0; i < view->reach->graph.count; i++) {
        const Reached *reached = &view->reach->files[i];
        ViewNode *node = view_node(view, reached->node);
        if (node->label)
            continue;
        if (node->file)
            label_file(g_string_truncate(label, 0), view, reached, namesakes);
        else
            label_group(g_string_truncate(label, 0), view, node);
        node->label = g_string_chunk_insert(view->labels, label->str);
    }
}
