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

/* The include as spelled, unless that would not tell the file from its namesakes. */
static const char *file_name(const View *view, const Reached *reached)
{
    const File *file = reached->file;
    if (file->unresolved || view->options->labels == LABELS_PATH)
        return file_label(file);
    const char *unique = file->unique_name[1];
    if (view->direction == INCLMAP_INCLUDES && reached->include &&
        (g_str_has_suffix(reached->include->spelling, unique) || !strchr(unique, '/')))
        return reached->include->spelling;
    return unique;
}

static void label_file(GString *label, const View *view, const Reached *reached)
{
    const ViewNode *node = view_node(view, reached->node);
    append_name(label, file_name(view, reached));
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
        g_string_append_printf(label, "%u%s system header%s", count, floor, plural);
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
    g_autoptr(GString) label = g_string_new(NULL);
    for (unsigned i = 0; i < view->reach->graph.count; i++) {
        const Reached *reached = &view->reach->files[i];
        ViewNode *node = view_node(view, reached->node);
        if (node->label)
            continue;
        if (node->file)
            label_file(g_string_truncate(label, 0), view, reached);
        else
            label_group(g_string_truncate(label, 0), view, node);
        node->label = g_string_chunk_insert(view->labels, label->str);
    }
}
