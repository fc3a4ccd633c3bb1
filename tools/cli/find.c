/* From the names that a user types to a project's files and folders. */
#include <stdlib.h>
#include <string.h>

#include "project.h"

char *project_path_on_disk(const Project *project, const char *name)
{
    g_autofree char *real = realpath(name, NULL);
    g_autofree char *base = realpath(project->base ? project->base : ".", NULL);
    return real && base ? inclmap_relative_path(base, real) : NULL;
}

const char *project_find(const Project *project, const char *name, char **error)
{
    const char *found = inclmap_index_find(project->index, name);
    g_autofree char *on_disk = found ? NULL : project_path_on_disk(project, name);
    if (on_disk)
        found = inclmap_index_find(project->index, on_disk);
    return found ? found : inclmap_index_match(project->index, name, error);
}

const char *project_find_folder(const Project *project, const char *name, char **error)
{
    g_autofree char *on_disk = project_path_on_disk(project, name);
    g_autofree char *slashed = on_disk ? g_strconcat(on_disk, "/", NULL) : NULL;
    const char *found = on_disk ? inclmap_index_match_folder(project->index, on_disk, NULL) : NULL;
    /* Only the whole path will do here, not one that ends in it. */
    if (found && (!*found || g_str_equal(found, slashed)))
        return found;
    return inclmap_index_match_folder(project->index, name, error);
}

const char *project_find_root(const Project *project, const char *name, char **error)
{
    g_autofree char *no_file = NULL, *no_folder = NULL;
    const char *found = project_find(project, name, &no_file);
    if (found || (found = project_find_folder(project, name, &no_folder)))
        return found;
    bool folder_meant = g_str_has_suffix(name, "/") || strstr(no_folder, ": could be ");
    *error = folder_meant ? g_steal_pointer(&no_folder) : g_steal_pointer(&no_file);
    return NULL;
}
