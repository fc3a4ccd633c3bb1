#include "facts.h"

#include <string.h>

#include "input/compile/language.h"

bool *marks_spread(const inclmap_index *index, const bool *marks, inclmap_direction direction)
{
    bool *spread = g_memdup2(marks, index->nodes->len * sizeof *marks);
    g_autofree const File **queue = g_new0(const File *, index->nodes->len);
    unsigned length = 0;
    for (unsigned id = 0; id < index->nodes->len; id++)
        if (marks[id])
            queue[length++] = index->nodes->pdata[id];
    for (unsigned at = 0, count; at < length; at++) {
        const IncludeLine *const *lines = file_lines(queue[at], direction, &count);
        for (unsigned i = 0; i < count; i++) {
            const File *next = direction == INCLMAP_INCLUDES ? lines[i]->to : lines[i]->from;
            if (!spread[next->id])
                queue[length++] = next;
            spread[next->id] = true;
        }
    }
    return spread;
}

bool is_source_file(const File *file)
{
    bool header = false;
    return language_of(file->path, &header) != LANG_NONE && !header;
}

GArray *built_units(inclmap_index *index)
{
    index_seal(index);
    GArray *units = g_array_new(false, false, sizeof(IndexUnit));
    g_array_append_vals(units, index->units->data, index->built_units);
    for (unsigned i = 0; !index->units->len && i < index->files->len; i++)
        if (is_source_file(index->files->pdata[i]))
            g_array_append_val(units, ((IndexUnit){.root = index->files->pdata[i]}));
    return units;
}

int compare_includes(const void *left, const void *right)
{
    const IncludeLine *a = *(const IncludeLine *const *)left;
    const IncludeLine *b = *(const IncludeLine *const *)right;
    if (a->from != b->from)
        return strcmp(a->from->path, b->from->path);
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return strcmp(a->to->path, b->to->path);
}

int compare_files(const void *left, const void *right)
{
    return strcmp((*(const File *const *)left)->path, (*(const File *const *)right)->path);
}

bool has_sizes(const inclmap_index *index)
{
    for (unsigned i = 0; i < index->files->len; i++)
        if (((const File *)index->files->pdata[i])->size >= 0)
            return true;
    return false;
}
