/* The scanner's `exclude` and `strict`, for an index that was read from a list or XML. */
#include "index/error.h"
#include "index/merge.h"
#include "input/scan/standard.h"
#include "input/scan/walk.h"

/*
 * Doxygen's XML and lists from elsewhere do not mark what is missing. An unresolved <x.h> is then
 * a system header, unless the list has those with their paths.
 */
static bool is_not_found(const IncludeLine *line, bool has_system_files)
{
    if (!line->to->unresolved || line->flags & (INCLUDE_UNDECIDED | INCLUDE_UNDRAWN) ||
        (line->condition && !(line->flags & INCLUDE_HELD)))
        return false;
    return line->flags & INCLUDE_NOT_FOUND || ((line->flags & INCLUDE_QUOTED || has_system_files) &&
                                               !is_standard_header(line->spelling));
}

static bool check_strictly(const inclmap_index *index, GHashTable *excluded, char **error)
{
    for (unsigned i = 0; i < index->lines->len; i++) {
        const IncludeLine *line = index->lines->pdata[i];
        if (!is_not_found(line, index->system_files->len) ||
            g_hash_table_contains(excluded, line->from))
            continue;
        g_autofree char *spelling = spelling_as_written(line->spelling, line->flags);
        return fail(error, "%s includes %s, which is %s", line->from->path, spelling,
                    line->flags & INCLUDE_AMBIGUOUS ? "ambiguous" : "not found");
    }
    return true;
}

bool inclmap_scan_take_index(inclmap_scan *scan, inclmap_index *from, inclmap_index *index,
                             char **error)
{
    g_autoptr(GHashTable) excluded = g_hash_table_new(NULL, NULL);
    g_autofree char *here = g_get_current_dir();
    for (unsigned i = 0; scan->excludes->len && i < from->files->len; i++) {
        File *file = from->files->pdata[i];
        g_autofree char *path = g_canonicalize_filename(file->path, scan->base ? scan->base : here);
        if (is_excluded_as(scan, path, file->path))
            g_hash_table_add(excluded, file);
    }
    bool ok = (!scan->strict || check_strictly(from, excluded, error)) &&
              index_merge(index, from, excluded, error);
    inclmap_index_free(from);
    return ok;
}
