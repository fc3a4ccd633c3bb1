/* The scanner's `exclude` and `strict`, for an index that was read from a list or XML. */
#include "index/error.h"
#include "index/merge.h"
#include "input/compile/command.h"
#include "input/compile/config.h"
#include "input/scan/standard.h"
#include "input/scan/walk.h"

/* Whether the compiler has a system header @name, with the scan's flags. */
static bool is_installed(Scan *scan, const char *name)
{
    Command arguments = {.origin = {.scan = scan, .folder = find_folder(scan, ".")}};
    if (!scan->flags)
        scan->flags = command_flags(&arguments, scan->arguments);
    const Search *search = config_for(scan, LANG_CXX, scan->flags, false)->search;
    for (unsigned i = search->first_system; i < search->folders->len; i++) {
        g_autofree char *path = g_build_filename(search->folders->pdata[i], name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return true;
    }
    return false;
}

/*
 * Doxygen's XML and lists from elsewhere do not mark what is missing. An unresolved <x.h> is then
 * a system header, and so is an installed "x.h", unless the list has those with their paths.
 */
static bool is_not_found(Scan *scan, const IncludeLine *line, bool has_system_files)
{
    if (!line->to->unresolved || line->flags & (INCLUDE_UNDECIDED | INCLUDE_UNDRAWN) ||
        (line->condition && !(line->flags & INCLUDE_HELD)))
        return false;
    if (line->flags & INCLUDE_NOT_FOUND)
        return true;
    return (has_system_files || line->flags & INCLUDE_QUOTED) &&
           !is_standard_header(line->spelling) &&
           (has_system_files || !is_installed(scan, line->spelling));
}

static bool check_strictly(Scan *scan, const inclmap_index *index, GHashTable *excluded,
                           char **error)
{
    for (unsigned i = 0; i < index->lines->len; i++) {
        const IncludeLine *line = index->lines->pdata[i];
        if (g_hash_table_contains(excluded, line->from) ||
            !is_not_found(scan, line, index->system_files->len))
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
    bool ok = (!scan->strict || check_strictly(scan, from, excluded, error)) &&
              index_merge(index, from, excluded, error);
    inclmap_index_free(from);
    return ok;
}
