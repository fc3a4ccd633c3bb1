#include "sides.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/doxyfile.h"
#include "cli/sources.h"
#include "store/file.h"

static bool is_scanned(const char *input)
{
    if (g_file_test(input, G_FILE_TEST_IS_DIR))
        return !doxyfile_is_xml_folder(input);
    return sources_accepts(input) && g_file_test(input, G_FILE_TEST_IS_REGULAR);
}

static bool load_here(Project *side, const ProjectSettings *settings, char *input, char **error)
{
    return project_load(side, settings, (char *[]){input, NULL}, error);
}

/* From within the input's folder, paths and options such as -Iinclude mean the same on each side.
 */
static bool load_from_within(Project *side, const ProjectSettings *settings, const char *input,
                             char **error)
{
    bool is_folder = g_file_test(input, G_FILE_TEST_IS_DIR);
    g_autofree char *folder = is_folder ? g_strdup(input) : g_path_get_dirname(input);
    g_autofree char *name = is_folder ? NULL : g_path_get_basename(input);
    g_auto(Descriptor) home = open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    g_autofree char *real = home < 0 ? NULL : realpath(folder, NULL);
    if (!real || chdir(real) != 0)
        return fail(error, "%s: %s", home < 0 ? "." : folder, g_strerror(errno));
    g_autofree char *absolute = g_build_filename(real, name, NULL);
    /* The project borrows the names of its inputs. */
    bool loaded = load_here(side, settings, (char *)g_intern_string(absolute), error);
    if (fchdir(home) != 0 && loaded)
        return fail(error, "cannot return from %s: %s", folder, g_strerror(errno));
    return loaded;
}

static bool has_folder(const Project *side, const char *slashed)
{
    return g_strcmp0(inclmap_index_match_folder(side->index, slashed, NULL), slashed) == 0;
}

/* Whether the list @listed was made from the working folder, as by `inclmap list src`. */
static bool was_listed_from_here(const Project *listed, const char *input)
{
    g_autofree char *name = project_path_on_disk(listed, input);
    if (!name || g_str_has_prefix(name, ".."))
        return false;
    name[strcspn(name, "/")] = '\0';
    g_autofree char *folder = g_strconcat(name, "/", NULL);
    return has_folder(listed, folder);
}

static bool share_a_file(Project *const sides[2])
{
    const char *path;
    for (size_t i = 0; (path = inclmap_index_file(sides[0]->index, i)); i++)
        if (inclmap_index_find(sides[1]->index, path))
            return true;
    return false;
}

/* The folder of the database that @input is or has, if that is not the base or above it. */
static char *build_folder(const Project *side, const char *input)
{
    g_autofree char *database = g_build_filename(input, "compile_commands.json", NULL);
    g_autofree char *folder = g_file_test(database, G_FILE_TEST_EXISTS) ? g_strdup(input)
                              : g_str_has_suffix(input, ".json")        ? g_path_get_dirname(input)
                                                                        : NULL;
    g_autofree char *path = folder ? project_path_on_disk(side, folder) : NULL;
    return path && path[strspn(path, "./")] ? g_strconcat(path, "/", NULL) : NULL;
}

/* A generated header is the same file on both sides, whatever their build folders are called. */
static bool match_build_folders(Project *const sides[2], char *const inputs[2], char **error)
{
    g_autofree char *before = build_folder(sides[0], inputs[0]);
    g_autofree char *after = build_folder(sides[1], inputs[1]);
    return !before || !after || g_str_equal(before, after) || has_folder(sides[0], after) ||
           has_folder(sides[1], before) ||
           inclmap_index_rename_folder(sides[0]->index, before, after, error);
}

static bool load_both(Project *const sides[2], const ProjectSettings *settings,
                      char *const inputs[2], char **error)
{
    const bool scanned[] = {is_scanned(inputs[0]), is_scanned(inputs[1])};
    for (unsigned i = 0; i < 2; i++) {
        sides[i]->name = inputs[i];
        if (!g_str_equal(inputs[i], "-") && access(inputs[i], F_OK) != 0)
            return fail(error, "%s: %s; to compare a commit, check it out with 'git worktree add'",
                        inputs[i], g_strerror(errno));
        if (!scanned[i] && !load_here(sides[i], settings, inputs[i], error))
            return false;
    }
    for (unsigned i = 0; i < 2; i++) {
        bool stay = scanned[i] && !scanned[!i] && was_listed_from_here(sides[!i], inputs[i]);
        if (scanned[i] && !(stay ? load_here(sides[i], settings, inputs[i], error)
                                 : load_from_within(sides[i], settings, inputs[i], error)))
            return false;
    }
    return true;
}

bool sides_load(Project *const sides[2], const ProjectSettings *settings, char *const inputs[2],
                char **error)
{
    /* The change may add or remove a folder to join, so that waits until both sides are there. */
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    ProjectSettings unjoined = *settings;
    unjoined.joins = none;
    if (!load_both(sides, &unjoined, inputs, error) || !match_build_folders(sides, inputs, error) ||
        !project_join(sides[0], settings->joins, sides[1], error) ||
        !project_join(sides[1], settings->joins, sides[0], error))
        return false;
    if (!share_a_file(sides))
        report("warning: no path is on both sides, which begin with %s and %s; give each a base "
               "with 'inclmap list --detail --base DIR'",
               inclmap_index_file(sides[0]->index, 0), inclmap_index_file(sides[1]->index, 0));
    return true;
}
