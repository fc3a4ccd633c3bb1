/* The files in the input folders, and what is left out of them. */
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>

#include "ahead.h"
#include "base.h"
#include "input/compile/builds.h"
#include "input/compile/inputs.h"
#include "listing.h"
#include "source.h"
#include "walk.h"

/* A folder still to be read. */
typedef struct {
    const char *real, *path;
} Stop;

typedef struct {
    GArray *stops;
    bool found; /* the input is not empty */
} Walk;

/* A glob of ours matches whole names anywhere below the base, or a path as the shell has it. */
static bool matches_glob(const char *glob, const char *path, const char *name)
{
    if (*glob == '/')
        return fnmatch(glob, path, FNM_LEADING_DIR) == 0;
    g_autofree char *dotted = g_strconcat("./", name, NULL);
    if (fnmatch(glob, dotted, FNM_LEADING_DIR) == 0 && !g_str_has_prefix(glob, ".*"))
        return true;
    for (const char *tail = dotted; (tail = strchr(tail, '/'));)
        if (*++tail && !g_str_has_prefix(tail, "../") && fnmatch(glob, tail, FNM_LEADING_DIR) == 0)
            return true;
    return false;
}

/* Doxygen's patterns match the base name or the absolute path. */
static bool matches_doxygen(const Scan *scan, const GPtrArray *patterns, const char *path)
{
    int flags = scan->doxygen.ignore_case ? FNM_CASEFOLD : 0;
    for (unsigned i = 0; i < patterns->len; i++)
        if (fnmatch(patterns->pdata[i], strrchr(path, '/') + 1, flags) == 0 ||
            fnmatch(patterns->pdata[i], path, flags) == 0)
            return true;
    return false;
}

bool is_excluded_as(const Scan *scan, const char *path, const char *name)
{
    for (unsigned i = 0; i < scan->excludes->len; i++)
        if (matches_glob(scan->excludes->pdata[i], path, name))
            return true;
    return false;
}

bool is_excluded(Scan *scan, const char *path)
{
    return (scan->excludes->len && is_excluded_as(scan, path, path_name(scan, path))) ||
           matches_doxygen(scan, scan->doxygen.excludes, path);
}

void scan_exclude_path(Scan *scan, const char *path)
{
    g_autofree char *real = realpath(path, NULL);
    GString *glob = g_string_new(NULL);
    for (const char *at = real ? real : path; *at; at++)
        g_string_append_c(g_string_append(glob, strchr("*?[\\", *at) ? "\\" : ""), *at);
    g_ptr_array_add(scan->excludes, g_string_free(glob, false));
}

void scan_exclude_glob(Scan *scan, const char *glob)
{
    size_t length = strlen(glob);
    while (length > 1 && glob[length - 1] == '/')
        length--;
    g_ptr_array_add(scan->excludes, g_strndup(glob, length));
    /* A path as the shell completes it counts too, wherever the base is. */
    if (g_file_test(glob, G_FILE_TEST_EXISTS))
        scan_exclude_path(scan, glob);
}

/* Let a guess find @path. */
static void add_namesake(Scan *scan, const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    GPtrArray *paths = g_hash_table_lookup(scan->namesakes, name);
    if (!paths)
        g_hash_table_insert(scan->namesakes, (char *)name, paths = g_ptr_array_new());
    g_ptr_array_add(paths, (char *)path);
}

/* What Doxygen reads with its other parsers, where `# include ...` is prose; and our outputs. */
static bool is_other_language(const char *path)
{
    static const char extensions[] = ".md.markdown.dox.doc.txt.py.pyw.java.cs.d.php.js.f.f90.f95."
                                     "f03.f08.f18.for.vhd.vhdl.tcl.sql.xml.cmake.sh."
                                     "map.png.svg.dot.html.css.";
    const char *dot = strrchr(path, '.');
    g_autofree char *lower = g_ascii_strdown(dot ? dot : "/", -1);
    g_autofree char *key = g_strconcat(lower, ".", NULL);
    return strstr(extensions, key);
}

static void add_file(Scan *scan, Place place, const char *path, bool named)
{
    Source *source = place.source;
    Unit unit = {.place = place};
    unit.language = language_of(path, &unit.header);
    bool wanted = named || unit.language != LANG_NONE;
    if (scan->doxygen.used) {
        wanted = (named || matches_doxygen(scan, scan->doxygen.patterns, path)) &&
                 !is_other_language(path);
        if (!wanted)
            return;
    }
    if (!named && (is_excluded(scan, path) || is_excluded(scan, source->path)))
        return;
    /* A file that is no source by its name, such as Eigen/Core, counts once it is included. */
    source->own = true;
    bool linked = strcmp(path, source->path) != 0;
    path = linked ? g_string_chunk_insert(scan->strings, path) : source->path;
    add_namesake(scan, path);
    if (linked)
        add_namesake(scan, source->path);
    if (!source->alias || strcmp(path, source->alias) < 0)
        source->alias = path;
    if (!wanted)
        return;
    g_array_append_val(scan->units, unit);
    read_ahead(scan, source);
}

static bool is_skipped(Scan *scan, const char *name, const char *real)
{
    static const char *const housekeeping[] = {".git",       ".hg",           ".svn",   ".bzr",
                                               ".jj",        "CVS",           "_darcs", ".inclmap",
                                               "CMakeFiles", "meson-private", NULL};
    if (g_strv_contains(housekeeping, name))
        return true;
    for (unsigned i = 0; i < scan->skipped->len; i++)
        if (find_folder(scan, scan->skipped->pdata[i]) == real)
            return true;
    return false;
}

/* Whether the file @path shows that its folder is the input that the user meant. */
static bool may_be_source(const Scan *scan, const char *path)
{
    static const char *const notes[] = {"Makefile", "makefile", "README",
                                        "LICENSE",  "COPYING",  NULL};
    const char *name = strrchr(path, '/') + 1;
    bool header;
    if (scan->doxygen.used) /* a folder of INPUT may hold only prose */
        return true;
    if (!strchr(name, '.')) /* like Eigen/Core, but not like a program */
        return !g_strv_contains(notes, name) && !g_file_test(path, G_FILE_TEST_IS_EXECUTABLE);
    return language_of(name, &header) != LANG_NONE || g_str_has_suffix(name, ".inc") ||
           g_str_has_suffix(name, ".def");
}

static char *join(const char *folder, const char *name)
{
    return g_strconcat(folder[1] ? folder : "", "/", name, NULL);
}

/* @name is from a listing. */
static void visit(Scan *scan, Stop stop, const char *name, Walk *walk)
{
    g_autofree char *path = join(stop.path, name);
    g_autofree char *direct = join(stop.real, name);
    Listed listed = listed_as(name);
    if (scan->doxygen.used &&
        (*name == '.' || (scan->doxygen.no_links && g_file_test(direct, G_FILE_TEST_IS_SYMLINK))))
        return;
    Place place = listed == LISTED_MAYBE  ? find_place(scan, stop.real, name)
                  : listed == LISTED_FILE ? (Place){source_at(scan, direct), stop.real}
                                          : (Place){0};
    if (place.source) {
        walk->found = walk->found || may_be_source(scan, direct);
        add_file(scan, place, path, false);
        return;
    }
    const char *real =
        listed == LISTED_FOLDER ? folder_at(scan, direct) : find_folder(scan, direct);
    /* A link to a folder above is a loop, and would take in all that lies beside the input. */
    if (!real || path_is_within(stop.real, real) || is_skipped(scan, name, real))
        return;
    if (scan->doxygen.flat || is_excluded(scan, path) || is_excluded(scan, real))
        walk->found = true; /* whatever it holds, the user does not miss it */
    else
        g_array_append_val(walk->stops, ((Stop){real, g_string_chunk_insert(scan->strings, path)}));
}

static void read_folder(Scan *scan, Stop stop, Walk *walk)
{
    const GPtrArray *names = listing_names(scan->listings, stop.real);
    const char *cause = names ? NULL : g_strerror(errno);
    if (cause)
        scan_fail(scan, "%s: %s", path_name(scan, stop.path), cause);
    for (unsigned i = 0; names && i < names->len; i++)
        visit(scan, stop, names->pdata[i], walk);
}

/* A submodule that was not checked out, or a folder whose files have moved, is not a deletion. */
static void refuse_empty(Scan *scan, const char *path)
{
    const char *here = find_folder(scan, ".");
    g_autofree char *name =
        path_is_within(path, here) ? inclmap_relative_path(here, path) : g_strdup(path);
    scan_fail(scan, "%s: no files in it that are C, C++ or Objective-C", name);
}

void walk_input(Scan *scan, const char *path)
{
    const char *real = find_folder(scan, path);
    if (!real) {
        Place place = find_place(scan, "/", path);
        if (!is_excluded(scan, path))
            add_file(scan, place, path, true);
        return;
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) stops = g_array_new(false, false, sizeof(Stop));
    Walk walk = {stops, false};
    g_array_append_val(stops, ((Stop){real, path}));
    for (unsigned i = 0; i < stops->len && !scan->error; i++) {
        Stop stop = g_array_index(stops, Stop, i);
        if (g_hash_table_add(seen, (char *)stop.real))
            read_folder(scan, stop, &walk);
    }
    if (!walk.found && !scan->files_only && !is_excluded(scan, path) &&
        !g_hash_table_contains(scan->builds->build_folders, real))
        refuse_empty(scan, path);
}
