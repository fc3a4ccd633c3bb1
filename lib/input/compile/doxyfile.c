/* What a Doxyfile says about which files there are and how they are preprocessed. */
#include <string.h>

#include "input/scan/walk.h"
#include "origin.h"
#include "spelling.h"

/* Of Doxygen's default FILE_PATTERNS, those that its C parser gets. */
static const char *const default_patterns[] = {
    "*.c",  "*.cc",  "*.cxx", "*.cxxm", "*.cpp", "*.cppm", "*.ccm", "*.c++", "*.c++m",
    "*.ii", "*.ixx", "*.ipp", "*.i++",  "*.inl", "*.idl",  "*.ddl", "*.odl", "*.h",
    "*.hh", "*.hxx", "*.hpp", "*.h++",  "*.m",   "*.mm",   "*.inc", NULL};

static void copy_words(GPtrArray *to, const char *const *words)
{
    for (; *words; words++)
        g_ptr_array_add(to, g_strdup(*words));
}

/* Whether a path has a backslash, or is there only in another letter case. */
static bool is_from_windows(Scan *scan, const inclmap_doxyfile *doxyfile)
{
    static const char *const settings[] = {"INPUT", "INCLUDE_PATH", "EXCLUDE", NULL};
    const char *folder = inclmap_doxyfile_folder(doxyfile);
    for (const char *const *setting = settings; *setting; setting++)
        for (const char *const *word = inclmap_doxyfile_values(doxyfile, *setting); *word; word++) {
            g_autofree char *path = g_canonicalize_filename(*word, folder);
            if (g_file_test(path, G_FILE_TEST_EXISTS))
                continue;
            g_autofree char *real = setting == settings ? name_on_disk(scan, "/", path) : NULL;
            if (real || strchr(*word, '\\'))
                return true;
        }
    return false;
}

static GPtrArray *paths_of(Scan *scan, const inclmap_doxyfile *doxyfile, const char *setting)
{
    Origin origin = {scan, inclmap_doxyfile_folder(doxyfile), .any_case = scan->builds->any_case};
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *word = inclmap_doxyfile_values(doxyfile, setting); *word; word++)
        g_ptr_array_add(paths, g_canonicalize_filename(origin_path(&origin, *word), "/"));
    return paths;
}

/* Doxygen's patterns have no escapes, so a backslash can only part folders. */
static void add_exclude_patterns(Scan *scan, const inclmap_doxyfile *doxyfile)
{
    for (const char *const *word = inclmap_doxyfile_values(doxyfile, "EXCLUDE_PATTERNS"); *word;
         word++)
        g_ptr_array_add(scan->doxygen.excludes, unix_spelling(*word));
}

static void add_encodings(Scan *scan, const inclmap_doxyfile *doxyfile)
{
    GPtrArray *globs = scan->builds->charset_globs;
    for (const char *const *word = inclmap_doxyfile_values(doxyfile, "INPUT_FILE_ENCODING"); *word;
         word++) {
        const char *equals = strchr(*word, '=');
        if (equals) {
            g_ptr_array_add(globs, g_strndup(*word, (size_t)(equals - *word)));
            g_ptr_array_add(globs, g_strdup(equals + 1));
        }
    }
    const char *encoding = *inclmap_doxyfile_values(doxyfile, "INPUT_ENCODING");
    if (globs->len || (encoding && g_ascii_strcasecmp(encoding, "UTF-8") != 0))
        g_ptr_array_add(scan->arguments,
                        g_strconcat("-finput-charset=", encoding ? encoding : "UTF-8", NULL));
}

static void add_inputs(Scan *scan, const inclmap_doxyfile *doxyfile)
{
    g_autoptr(GPtrArray) inputs = paths_of(scan, doxyfile, "INPUT");
    scan->doxygen.flat = !inclmap_doxyfile_switch(doxyfile, "RECURSIVE", false);
    if (!inputs->len)
        inclmap_scan_add_input(scan, scan->doxygen.folder);
    for (unsigned i = 0; i < inputs->len; i++) {
        const char *path = inputs->pdata[i];
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            g_ptr_array_add(scan->builds->missing_inputs, g_strdup(path));
        else if (!g_str_has_suffix(path, ".json"))
            inclmap_scan_add_input(scan, path);
    }
}

static void add_arguments(Scan *scan, const inclmap_doxyfile *doxyfile)
{
    g_autoptr(GPtrArray) folders = paths_of(scan, doxyfile, "INCLUDE_PATH");
    if (inclmap_doxyfile_switch(doxyfile, "SEARCH_INCLUDES", true))
        for (unsigned i = 0; i < folders->len; i++)
            g_ptr_array_add(scan->arguments, g_strconcat("-I", folders->pdata[i], NULL));
    for (const char *const *word = inclmap_doxyfile_values(doxyfile, "PREDEFINED"); *word; word++) {
        GString *argument = g_string_append(g_string_new("-D"), *word);
        g_string_replace(argument, ":=", "=", 1);
        g_ptr_array_add(scan->arguments, g_string_free(argument, false));
    }
}

void inclmap_scan_use_doxyfile(inclmap_scan *scan, const inclmap_doxyfile *doxyfile)
{
    g_free(scan->doxygen.folder);
    scan->doxygen.folder = g_strdup(inclmap_doxyfile_folder(doxyfile));
    scan->doxygen.used = true;
    scan->builds->any_case = is_from_windows(scan, doxyfile);
    scan->doxygen.ignore_case =
        scan->builds->any_case || !inclmap_doxyfile_switch(doxyfile, "CASE_SENSE_NAMES", true);
    scan->doxygen.no_links = inclmap_doxyfile_switch(doxyfile, "EXCLUDE_SYMLINKS", false);
    const char *const *patterns = inclmap_doxyfile_values(doxyfile, "FILE_PATTERNS");
    copy_words(scan->doxygen.patterns, *patterns ? patterns : default_patterns);
    add_exclude_patterns(scan, doxyfile);
    g_autoptr(GPtrArray) excluded = paths_of(scan, doxyfile, "EXCLUDE");
    for (unsigned i = 0; i < excluded->len; i++)
        scan_exclude_path(scan, excluded->pdata[i]);
    if (!scan->inputs->len)
        add_inputs(scan, doxyfile);
    add_arguments(scan, doxyfile);
    add_encodings(scan, doxyfile);
}
