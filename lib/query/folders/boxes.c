#include "boxes.h"

#include "layers.h"

typedef struct {
    const FolderTree *tree;
    const TreeFolder *root;
    const TreeFolder **above; /* by depth: the folders from the top down to the root */
    GHashTable *positions;    /* a Box's folder to its position, plus 1 */
    GHashTable *arrows;       /* the set of Arrows, which owns them */
    FolderBoxes *result;
} Finder;

/* A folder has only one box: that of its own files if it holds the root, else that of them all. */
static unsigned box_for(Finder *finder, const TreeFolder *folder, bool own_files, bool outside)
{
    unsigned position = GPOINTER_TO_UINT(g_hash_table_lookup(finder->positions, folder));
    if (!position) {
        Box box = {folder, own_files, .outside = outside};
        position = g_array_append_val(finder->result->boxes, box)->len;
        g_hash_table_insert(finder->positions, (TreeFolder *)folder, GUINT_TO_POINTER(position));
    }
    return position - 1;
}

static unsigned box_of(Finder *finder, const File *file)
{
    const TreeFolder *folder = folder_of(finder->tree, file), *below = NULL;
    for (; folder->depth > finder->root->depth || finder->above[folder->depth] != folder;
         folder = folder->parent)
        below = folder;
    return box_for(finder, below ? below : folder, !below, folder != finder->root);
}

static unsigned hash_arrow(const void *key)
{
    return ((const Arrow *)key)->from * 2654435761U + ((const Arrow *)key)->to;
}

static int compare_arrows(const void *left, const void *right)
{
    const Arrow *a = left, *b = right;
    return a->from != b->from ? compare_unsigned(&a->from, &b->from)
                              : compare_unsigned(&a->to, &b->to);
}

static gboolean equal_arrows(const void *a, const void *b)
{
    return compare_arrows(a, b) == 0;
}

static void add_line(Finder *finder, unsigned from, unsigned to, const IncludeLine *line)
{
    Arrow key = {from, .to = to}, *arrow = g_hash_table_lookup(finder->arrows, &key);
    if (!arrow) {
        key.lines = g_ptr_array_new();
        g_hash_table_add(finder->arrows, arrow = g_memdup2(&key, sizeof key));
    }
    g_ptr_array_add(arrow->lines, (IncludeLine *)line);
}

/* The lines in @file, which is inside, and those from outside that lead to it. */
static void add_file(Finder *finder, const File *file)
{
    unsigned box = box_of(finder, file), count, other;
    const IncludeLine *const *lines = file_lines(file, INCLMAP_INCLUDES, &count);
    for (unsigned i = 0; i < count; i++)
        if (counts_between_folders(finder->tree, lines[i]) &&
            (other = box_of(finder, lines[i]->to)) != box)
            add_line(finder, box, other, lines[i]);
    lines = file_lines(file, INCLMAP_INCLUDED_BY, &count);
    for (unsigned i = 0; finder->root->parent && i < count; i++)
        if (counts_between_folders(finder->tree, lines[i]) &&
            box_at(finder->result, other = box_of(finder, lines[i]->from))->outside)
            add_line(finder, other, box, lines[i]);
}

static void add_files(Finder *finder)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new();
    g_ptr_array_add(folders, (TreeFolder *)finder->root);
    for (unsigned i = 0; i < folders->len; i++) {
        const TreeFolder *folder = folders->pdata[i];
        g_ptr_array_extend(folders, folder->children, NULL, NULL);
        for (unsigned j = 0; j < folder->directories->len; j++) {
            const GPtrArray *files = ((Directory *)folder->directories->pdata[j])->files;
            for (unsigned k = 0; k < files->len; k++)
                if (folder_of(finder->tree, files->pdata[k]))
                    add_file(finder, files->pdata[k]);
        }
    }
}

static int compare_boxes(const void *left, const void *right)
{
    const Box *a = left, *b = right;
    return a->outside != b->outside ? a->outside - b->outside
                                    : strcmp(a->folder->path, b->folder->path);
}

int compare_lines(const void *a, const void *b)
{
    const IncludeLine *first = *(IncludeLine *const *)a, *second = *(IncludeLine *const *)b;
    int order = first->from == second->from ? 0 : strcmp(first->from->path, second->from->path);
    return order ? order : compare_unsigned(&first->id, &second->id);
}

/* Put the boxes in order, and the arrows after them. */
static void sort_result(Finder *finder)
{
    FolderBoxes *result = finder->result;
    g_autofree unsigned *moved = g_new0(unsigned, result->boxes->len);
    g_array_sort(result->boxes, compare_boxes);
    for (unsigned i = 0; i < result->boxes->len; i++)
        moved[box_for(finder, box_at(result, i)->folder, false, false)] = i;
    GHashTableIter arrows;
    g_hash_table_iter_init(&arrows, finder->arrows);
    for (void *key; g_hash_table_iter_next(&arrows, &key, NULL);) {
        const Arrow *arrow = key;
        g_ptr_array_sort(arrow->lines, compare_lines);
        Arrow sorted = {moved[arrow->from], moved[arrow->to], .lines = arrow->lines};
        g_array_append_val(result->arrows, sorted);
    }
    g_array_sort(result->arrows, compare_arrows);
}

static void find_cycles(FolderBoxes *boxes)
{
    unsigned count = boxes->boxes->len, edges = 0;
    g_auto(Digraph)
        graph = {count, g_new0(unsigned, count + 1), g_new0(unsigned, boxes->arrows->len)};
    g_autofree unsigned *weights = g_new0(unsigned, boxes->arrows->len);
    for (unsigned box = 0, i = 0; box < count; graph.first[++box] = edges)
        for (const Arrow *arrow;
             i < boxes->arrows->len && (arrow = arrow_at(boxes, i))->from == box; i++)
            if (!box_at(boxes, box)->outside && !box_at(boxes, arrow->to)->outside) {
                weights[edges] = arrow->lines->len;
                graph.to[edges++] = arrow->to;
            }
    g_autofree unsigned *component = digraph_components(&graph, NULL);
    g_autofree unsigned *place = order_in_layers(&graph, weights, component);
    for (unsigned i = 0; i < boxes->arrows->len; i++) {
        Arrow *arrow = arrow_at(boxes, i);
        arrow->in_cycle = component[arrow->from] == component[arrow->to];
        arrow->breaks = arrow->in_cycle && place[arrow->from] > place[arrow->to];
        box_at(boxes, arrow->from)->in_cycle |= arrow->in_cycle;
    }
}

static void clear_arrow(void *arrow)
{
    g_ptr_array_unref(((Arrow *)arrow)->lines);
}

FolderBoxes *folder_boxes_new(inclmap_index *index, const TreeFolder *folder)
{
    FolderBoxes *result = g_new(FolderBoxes, 1);
    *result = (FolderBoxes){g_array_new(false, false, sizeof(Box)),
                            g_array_new(false, false, sizeof(Arrow))};
    g_array_set_clear_func(result->arrows, clear_arrow);
    g_autofree const TreeFolder **above = g_new0(const TreeFolder *, folder->depth + 1);
    for (const TreeFolder *step = folder; step; step = step->parent)
        above[step->depth] = step;
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) arrows = g_hash_table_new_full(hash_arrow, equal_arrows, g_free, NULL);
    Finder finder = {folder_tree(index), folder, above, positions, arrows, result};
    add_files(&finder);
    sort_result(&finder);
    find_cycles(result);
    return result;
}

void folder_boxes_free(FolderBoxes *boxes)
{
    g_array_unref(boxes->boxes);
    g_array_unref(boxes->arrows);
    g_free(boxes);
}
