#include "names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool select_named(const Project *project, inclmap_selection *selection, const char *name,
                  char **error)
{
    g_autofree char *on_disk =
        inclmap_index_find(project->index, name) ? NULL : project_path_on_disk(project, name);
    return (on_disk && inclmap_selection_add(selection, on_disk, NULL)) ||
           inclmap_selection_add(selection, name, error);
}

/* Git's paths start from the top of the checkout, wherever in it Git is run. */
static char *top_of_checkout(void)
{
    for (char *folder = g_get_current_dir();;) {
        g_autofree char *marker = g_build_filename(folder, ".git", NULL);
        if (g_file_test(marker, G_FILE_TEST_EXISTS))
            return folder;
        g_autofree char *child = folder;
        if (g_str_equal(child, "/"))
            return NULL;
        folder = g_path_get_dirname(child);
    }
}

/* A checkout may hold system headers too, such as libraries that it finds by -isystem. */
static bool add_if_known(const Project *project, inclmap_selection *selection, const char *path)
{
    return path &&
           (inclmap_index_find(project->index, path) ||
            inclmap_index_file_size(project->index, path) >= 0) &&
           inclmap_selection_add(selection, path, NULL);
}

/* Git names a submodule that changed by its folder. */
static bool add_if_folder(inclmap_selection *selection, const char *place, const char *on_disk)
{
    g_autofree char *slashed = g_strconcat(on_disk, "/", NULL);
    return g_file_test(place, G_FILE_TEST_IS_DIR) &&
           inclmap_selection_add(selection, slashed, NULL);
}

static bool add_deleted(const Project *project, inclmap_selection *selection, const char *top,
                        const char *name)
{
    g_autofree char *start = realpath(top ? top : ".", NULL);
    g_autofree char *base = realpath(project->base ? project->base : ".", NULL);
    g_autofree char *absolute = start ? g_canonicalize_filename(name, start) : NULL;
    g_autofree char *path = start && base ? inclmap_relative_path(base, absolute) : NULL;
    /* An include may spell folders above the base, which only @name has. */
    bool found = inclmap_selection_add_deleted(selection, name);
    return (path && inclmap_selection_add_deleted(selection, path)) || found;
}

static bool add_changed(const Project *project, inclmap_selection *selection, const char *top,
                        const char *name)
{
    g_autofree char *from_top = top ? g_build_filename(top, name, NULL) : NULL;
    const char *place = from_top && g_file_test(from_top, G_FILE_TEST_EXISTS) ? from_top : name;
    g_autofree char *on_disk = project_path_on_disk(project, place);
    if (add_if_known(project, selection, on_disk) || add_if_known(project, selection, name))
        return true;
    return on_disk ? add_if_folder(selection, place, on_disk)
                   : add_deleted(project, selection, top, name);
}

/* Git puts a name with unusual characters in quotes, with C's escapes. */
static char *unquoted(char *line)
{
    size_t length = strlen(line);
    if (length < 3 || line[0] != '"' || line[length - 1] != '"')
        return g_strdup(line);
    line[length - 1] = '\0';
    return g_strcompress(line + 1);
}

bool select_changed(const Project *project, inclmap_selection *selection, char **error)
{
    g_autofree char *top = top_of_checkout();
    g_autofree char *line = NULL;
    g_autofree char *unknown = NULL;
    size_t size = 0, unknown_count = 0;
    for (ssize_t length; (length = getline(&line, &size, stdin)) >= 0;)
        /* With `git diff -z` the names end in NULs. */
        for (char *at = line, *next; at < line + length; at = next) {
            next = at + strlen(at) + 1;
            g_autofree char *name = unquoted(g_strchomp(at));
            if (*name && !add_changed(project, selection, top, name) &&
                inclmap_scan_accepts(name) && !g_str_has_suffix(name, ".json") && !unknown_count++)
                unknown = g_steal_pointer(&name);
        }
    if (unknown_count == 1)
        report("note: %s is not among the inputs", unknown);
    else if (unknown_count)
        report("note: %s and %zu more are not among the inputs", unknown, unknown_count - 1);
    return !ferror(stdin) || fail(error, "standard input: %s", g_strerror(errno));
}
