#include "base.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "input/compile/inputs.h"
#include "source.h"

char *locate_input(Scan *scan, const char *input, const char *here)
{
    g_autofree char *name = g_path_get_basename(input);
    const char *folder = find_folder(scan, input);
    Place place = find_place(scan, here, input);
    /* A link below the working folder keeps its name, wherever it leads. */
    g_autofree char *spelled = g_canonicalize_filename(input, here);
    if (folder && path_is_within(spelled, here) && find_folder(scan, spelled) == folder)
        return g_steal_pointer(&spelled);
    if (folder || place.source)
        return folder ? g_strdup(folder) : g_build_filename(place.folder, name, NULL);
    scan_fail(scan, "%s: %s", input,
              access(input, F_OK) == 0 ? "not a regular file" : g_strerror(errno));
    return NULL;
}

static const char *const repository_marks[] = {".git", ".hg", ".svn", ".jj", ".bzr", NULL};
static const char *const build_files[] = {
    "CMakeLists.txt", "meson.build", "configure.ac", "Kconfig", "WORKSPACE", "MODULE.bazel", NULL};

/* Where the inputs are. Its folders are absolute. */
typedef struct {
    const char *here, *home;
    GPtrArray *folders; /* of each unit of a database, and of each other input */
    bool from_database;
} Inputs;

static const char *home_folder(Scan *scan)
{
    const char *home = find_folder(scan, g_get_home_dir());
    return home && home[1] ? home : NULL;
}

static bool holds_any(const char *folder, const char *const *names)
{
    for (; *names; names++) {
        g_autofree char *path = g_build_filename(folder, *names, NULL);
        if (access(path, F_OK) == 0)
            return true;
    }
    return false;
}

/* A home folder may be a repository of dotfiles. Paths that start there or above name too much. */
static bool is_above_projects(const Inputs *inputs, const char *folder)
{
    return !folder[1] || (inputs->home && path_is_within(inputs->home, folder) &&
                          !holds_any(folder, build_files));
}

/* The nearest or else the @outermost folder, from @folder up, that holds one of @names; or NULL. */
static char *find_above(const Inputs *inputs, const char *folder, const char *const *names,
                        bool outermost)
{
    char *found = NULL;
    g_autofree char *at = g_strdup(folder);
    while (*at && !is_above_projects(inputs, at) && (outermost || !found)) {
        if (holds_any(at, names)) {
            g_free(found);
            found = g_strdup(at);
        }
        *strrchr(at, '/') = '\0';
    }
    return found;
}

/* The root of the repository that holds @folder, or of an unpacked release; or NULL. */
static char *find_root(const Inputs *inputs, const char *folder, bool outermost)
{
    char *root = find_above(inputs, folder, repository_marks, outermost);
    return root ? root : find_above(inputs, folder, build_files, true);
}

static char *common_parent(const GPtrArray *folders)
{
    char *common = g_strdup(folders->pdata[0]);
    for (unsigned i = 1; i < folders->len; i++)
        common[MAX(shared_length(common, folders->pdata[i]), 1)] = '\0';
    return common;
}

/* What a build has generated says nothing of where the project is, unless that is all there is. */
static void drop_build_folder(Inputs *inputs, const char *database)
{
    g_autofree char *real = realpath(database, NULL);
    g_autofree char *build = real ? g_path_get_dirname(real) : NULL;
    if (!build || holds_any(build, repository_marks) || holds_any(build, build_files))
        return;
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (unsigned i = 0; i < inputs->folders->len; i++)
        if (!path_is_within(inputs->folders->pdata[i], build))
            g_ptr_array_add(others, inputs->folders->pdata[i]);
    if (others->len) {
        g_ptr_array_set_size(inputs->folders, 0);
        g_ptr_array_extend(inputs->folders, others, NULL, NULL);
    }
}

/* Of the roots that the inputs lie in, and the working folder, the one with most; or NULL. */
static char *busiest_root(const Inputs *inputs)
{
    g_autoptr(GHashTable) roots = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) votes = g_hash_table_new(g_str_hash, g_str_equal);
    const char *best = NULL;
    unsigned most = 0;
    for (unsigned i = 0; i < inputs->folders->len; i++) {
        char *folder = inputs->folders->pdata[i];
        if (!g_hash_table_contains(roots, folder))
            g_hash_table_insert(roots, folder, find_root(inputs, folder, true));
        const char *root = g_hash_table_lookup(roots, folder);
        if (!root && path_is_within(folder, inputs->here) &&
            !is_above_projects(inputs, inputs->here))
            root = inputs->here;
        if (!root)
            continue;
        unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(votes, root)) + 1;
        g_hash_table_insert(votes, (char *)root, GUINT_TO_POINTER(count));
        if (count > most || (count == most && g_strcmp0(root, best) < 0)) {
            most = count;
            best = root;
        }
    }
    return g_strdup(best);
}

/* With no mark of a root, a run on ../src still stands in the project that holds src. */
static char *unmarked_root(const Inputs *inputs, const char *common)
{
    static const char *const usual[] = {"src", "source", "sources", "include", "lib", NULL};
    g_autofree char *parent = g_path_get_dirname(common);
    bool inside = g_strv_contains(usual, strrchr(common, '/') + 1) &&
                  path_is_within(inputs->here, parent) && !path_is_within(inputs->here, common) &&
                  !is_above_projects(inputs, parent);
    return g_strdup(inside ? parent : common);
}

/* From / or /home, paths would start with the user's name. */
static bool lies_here(const Inputs *inputs, const char *common)
{
    const char *home = inputs->home;
    return path_is_within(common, inputs->here) &&
           !(home && path_is_within(common, home) && !path_is_within(inputs->here, home));
}

static char *find_base(const Inputs *inputs)
{
    g_autofree char *common = common_parent(inputs->folders);
    if (lies_here(inputs, common))
        return g_strdup(inputs->here);
    char *root = find_root(inputs, common, false);
    /* Folders that the user has named side by side are one project. A database's may be strays. */
    if (!root && (inputs->from_database || is_above_projects(inputs, common)))
        root = busiest_root(inputs);
    if (root)
        return root;
    return is_above_projects(inputs, common) ? g_strdup(inputs->folders->pdata[0])
                                             : unmarked_root(inputs, common);
}

void choose_base(Scan *scan, const GPtrArray *paths, const char *here)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new();
    Inputs inputs = {here, home_folder(scan), folders, scan->units->len > 0};
    for (unsigned i = 0; i < scan->units->len; i++)
        g_ptr_array_add(folders, (char *)g_array_index(scan->units, Unit, i).place.folder);
    for (unsigned i = 0; i < scan->inputs->len; i++)
        if (g_str_has_suffix(scan->inputs->pdata[i], ".json"))
            drop_build_folder(&inputs, scan->inputs->pdata[i]);
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_ptr_array_add(
            folders, (char *)(find_folder(scan, path) ? path : find_place(scan, "/", path).folder));
    }
    scan->base = folders->len ? find_base(&inputs) : g_strdup(here);
}

char *inclmap_relative_path(const char *from, const char *to)
{
    size_t shared = shared_length(from, to);
    GString *way = g_string_new(NULL);
    for (const char *at = from[1] ? from + shared : ""; (at = strchr(at, '/')); at++)
        g_string_append(way, "../");
    if (to[shared] && to[shared + 1])
        return g_string_free(g_string_append(way, to + shared + 1), false);
    return g_string_free(
        way->len ? g_string_truncate(way, way->len - 1) : g_string_append_c(way, '.'), false);
}

/*
 * A relative path names no folder above the base. What shares no folder with the base does not move
 * with the checkout, and so stays absolute. A Doxyfile's names must lead back to the disk, so no ~.
 */
const char *path_name(Scan *scan, const char *path)
{
    const char *base = scan->base;
    if (!base || *path != '/')
        return path;
    const char *home = path_is_within(path, base) || scan->doxygen.used ? NULL : home_folder(scan);
    bool private = home && path_is_within(path, home) && !path_is_within(base, home);
    if (!private && base[1] && !shared_length(path, base))
        return path;
    g_autofree char *name =
        private ? g_strconcat("~", path + strlen(home), NULL) : inclmap_relative_path(base, path);
    return g_string_chunk_insert_const(scan->strings, name);
}

const char *system_name(Scan *scan, const Source *source)
{
    const char *path = source->path;
    bool installed = path_is_within(path, "/usr") || path_is_within(path, "/opt");
    return installed ? path : path_name(scan, path);
}

const char *source_name(Scan *scan, const Source *source)
{
    bool linked_in = source->alias && !path_is_within(source->path, scan->base);
    return path_name(scan, linked_in ? source->alias : source->path);
}
