/* What follows from a filled index: its order, and the arrows that drawings show. */
#include "parts.h"

static int compare_paths(const void *a, const void *b)
{
    return strcmp((*(File *const *)a)->path, (*(File *const *)b)->path);
}

File *line_drawn_target(const IncludeLine *line)
{
    return line->to->system ? index_leaf(line->to->index, line->spelling) : line->to;
}

static Include as_arrow(const IncludeLine *line)
{
    Include arrow = line_as_include(line);
    arrow.file = line_drawn_target(line);
    if (line->flags & INCLUDE_HELD)
        arrow.condition = NULL;
    arrow.flags &= ~(unsigned)(INCLUDE_HELD | INCLUDE_RARE);
    return arrow;
}

static void append(GArray **arrows, Include arrow)
{
    if (!*arrows)
        *arrows = g_array_sized_new(false, false, sizeof(Include), 1);
    g_array_append_val(*arrows, arrow);
}

/* The first include of each target makes its arrow. @positions is scratch space, by File.id. */
static void derive_arrows(inclmap_index *index, File *file, unsigned *positions)
{
    unsigned count, kept = 0;
    const IncludeLine *const *lines = file_lines(file, INCLMAP_INCLUDES, &count);
    for (unsigned i = 0; i < count; i++) {
        if (lines[i]->flags & INCLUDE_UNDRAWN)
            continue;
        Include arrow = as_arrow(lines[i]);
        unsigned *position = &positions[arrow.file->id];
        Include *first =
            *position < kept ? &g_array_index(file->includes, Include, *position) : NULL;
        if (first && first->file == arrow.file) {
            merge_repeat(index, first, &arrow);
        } else {
            *position = kept++;
            append(&file->includes, arrow);
        }
    }
    for (unsigned i = 0; i < kept; i++) {
        Include back = g_array_index(file->includes, Include, i);
        File *target = back.file;
        back.file = file;
        append(&target->includers, back);
    }
}

static void derive_uses(const GPtrArray *files)
{
    for (unsigned i = 0; i < files->len; i++) {
        unsigned count;
        const IncludeLine *const *lines = file_lines(files->pdata[i], INCLMAP_INCLUDES, &count);
        for (unsigned j = 0; j < count; j++) {
            if (!lines[j]->to->uses)
                lines[j]->to->uses = g_ptr_array_sized_new(1);
            g_ptr_array_add(lines[j]->to->uses, (IncludeLine *)lines[j]);
        }
    }
}

static void forget_derived(inclmap_index *index)
{
    for (unsigned i = 0; i < index->nodes->len; i++) {
        File *file = index->nodes->pdata[i];
        g_clear_pointer(&file->uses, g_ptr_array_unref);
        g_clear_pointer(&file->includes, g_array_unref);
        g_clear_pointer(&file->includers, g_array_unref);
        file->sorted_at = 0; /* with no label ever set, the order of paths is that of labels */
    }
    g_datalist_clear(&index->tables);
    index->named = false;
}

void index_seal(inclmap_index *index)
{
    if (index->sealed)
        return;
    forget_derived(index);
    g_ptr_array_sort(index->files, compare_paths);
    g_ptr_array_sort(index->system_files, compare_paths);
    /* Each line may add a leaf. */
    g_autofree unsigned *positions = g_new0(unsigned, index->nodes->len + index->lines->len);
    for (unsigned i = 0; i < index->files->len; i++)
        derive_arrows(index, index->files->pdata[i], positions);
    derive_uses(index->files);
    derive_uses(index->system_files);
    derive_directories(index);
    sort_units(index);
    index->sealed = true;
}

void *index_table(inclmap_index *index, const char *name, void *(*make)(inclmap_index *index),
                  GDestroyNotify free_table)
{
    GQuark key = g_quark_from_static_string(name);
    void *table = g_datalist_id_get_data(&index->tables, key);
    if (!table)
        g_datalist_id_set_data_full(&index->tables, key, table = make(index), free_table);
    return table;
}

static int compare_includers(const void *left, const void *right)
{
    const File *a = ((const Include *)left)->file, *b = ((const Include *)right)->file;
    int order = strcmp(file_label(a), file_label(b));
    return order ? order : strcmp(a->path, b->path);
}

const Include *file_neighbours(const File *file, inclmap_direction direction, unsigned *count)
{
    GArray *arrows = direction == INCLMAP_INCLUDES ? file->includes : file->includers;
    if (arrows && direction == INCLMAP_INCLUDED_BY &&
        file->sorted_at != file->index->label_changes) {
        g_array_sort(arrows, compare_includers);
        ((File *)file)->sorted_at = file->index->label_changes;
    }
    *count = arrows ? arrows->len : 0;
    return arrows ? (const Include *)(void *)arrows->data : NULL;
}
