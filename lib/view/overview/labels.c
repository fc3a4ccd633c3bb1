/* What the nodes of an overview say. */
#include <string.h>

#include "index/text.h"
#include "overview.h"

/* In characters. */
enum { LINE_LENGTH = 34, TERSE_LINE_LENGTH = 20, LONGEST_WORD = 48, NAME_LENGTH = 96 };

enum { SAMPLE_LINES = 3, TERSE_SAMPLE_LINES = 2 };

typedef struct {
    const Census *census;
    const View *view;
    bool terse;
    unsigned line_length;
} Labeller;

static bool is_short_ascii(const char *name, unsigned width)
{
    unsigned length = 0;
    while (length <= width && name[length] >= ' ' && name[length] <= '~')
        length++;
    return length <= width && !name[length];
}

/* Append the end of @name, broken after slashes into lines of about @width letters. */
static void append_name(GString *label, const char *name, unsigned width)
{
    if (is_short_ascii(name, width)) {
        g_string_append(label, name);
        return;
    }
    g_autofree char *valid = g_strdelimit(valid_text(name), "\n\r", ' ');
    const char *at = valid;
    long length = g_utf8_strlen(valid, -1), used = 0;
    if (length > NAME_LENGTH) {
        g_string_append(label, "…");
        at = g_utf8_offset_to_pointer(valid, length - NAME_LENGTH);
    }
    for (; *at; at = g_utf8_next_char(at), used++) {
        bool starts_part = used && at[-1] == '/';
        if (used == LONGEST_WORD ||
            (starts_part && used + g_utf8_strlen(at, (gssize)strcspn(at, "/")) > (long)width)) {
            g_string_append_c(label, '\n');
            used = 0;
        }
        g_string_append_unichar(label, g_utf8_get_char(at));
    }
}

static const Reached *nearest_file(const Labeller *labeller, unsigned node)
{
    return &labeller->view->reach->files[census_nearest(labeller->census, node)];
}

static const char *short_name(const Labeller *labeller, const Reached *reached)
{
    const char *name = file_label(reached->file);
    if (reached->unresolved || labeller->view->options->labels == LABELS_PATH)
        return name;
    if (labeller->view->direction == INCLMAP_INCLUDES && reached->include && !labeller->terse)
        return reached->include->spelling;
    return *base_name(name) ? base_name(name) : name;
}

/* The short names that more than one of the view's nodes would have. */
static GHashTable *find_namesakes(const Labeller *labeller)
{
    GHashTable *namesakes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < labeller->view->nodes->len; i++) {
        if (!view_node(labeller->view, i)->file)
            continue;
        char *name = (char *)short_name(labeller, nearest_file(labeller, i));
        if (!g_hash_table_add(names, name))
            g_hash_table_add(namesakes, name);
    }
    return namesakes;
}

static void label_file(GString *label, const Labeller *labeller, unsigned position,
                       GHashTable *namesakes)
{
    const ViewNode *node = view_node(labeller->view, position);
    const char *name = short_name(labeller, nearest_file(labeller, position));
    append_name(label, g_hash_table_contains(namesakes, name) ? file_label(node->file) : name,
                labeller->line_length);
    if (node->left_out && node->role != NODE_ROOT)
        g_string_append_printf(label, "  +%u", node->left_out);
    if (node->file->unresolved && node->flags & INCLUDE_NOT_FOUND)
        g_string_append(label, node->flags & INCLUDE_AMBIGUOUS ? "\n(ambiguous)" : "\n(not found)");
}

/* The nearest few of those that are short enough for a line. */
static void append_sample(GString *label, const Labeller *labeller, unsigned count)
{
    const Census *census = labeller->census;
    unsigned lines_left = labeller->terse ? TERSE_SAMPLE_LINES : SAMPLE_LINES, named = 0;
    size_t used = 0, room = labeller->line_length * 3 / 4 + 2;
    for (unsigned at = census_home(census, HOME_SYSTEM)->first; at; at = census->places[at].next) {
        const char *name = file_label(labeller->view->reach->files[at].file);
        size_t length = strlen(name);
        if (length > labeller->line_length)
            continue;
        bool fits = used && used + length <= room;
        if (!fits && !lines_left--)
            break;
        g_string_append(label, fits ? ", " : used ? ",\n" : "\n");
        append_name(label, name, labeller->line_length);
        used = (fits ? used : 0) + length + 2;
        named++;
    }
    g_string_append(label, named && named < count ? ", …" : "");
}

static void label_group(GString *label, const Labeller *labeller, const ViewNode *node)
{
    unsigned count = node->count;
    const char *plural = count == 1 ? "" : "s";
    const char *floor = labeller->view->reach->complete ? "" : " or more";
    if (node->role == NODE_SYSTEM) {
        g_string_append_printf(label, "%u%s %s header%s", count, floor,
                               node->flags & INCLUDE_QUOTED ? "external" : "system", plural);
        append_sample(label, labeller, count);
        return;
    }
    if (node->role == NODE_FOLDER) {
        append_name(label, node->folder, labeller->line_length);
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

void overview_label(const Census *census, bool terse)
{
    View *view = census->view;
    Labeller labeller = {census, view, terse, terse ? TERSE_LINE_LENGTH : LINE_LENGTH};
    g_autoptr(GHashTable) namesakes = find_namesakes(&labeller);
    g_autoptr(GString) label = g_string_sized_new(NAME_LENGTH);
    for (unsigned i = 0; i < view->nodes->len; i++) {
        ViewNode *node = view_node(view, i);
        if (node->file)
            label_file(g_string_truncate(label, 0), &labeller, i, namesakes);
        else
            label_group(g_string_truncate(label, 0), &labeller, node);
        node->label = view_text(view, label->str);
    }
}
