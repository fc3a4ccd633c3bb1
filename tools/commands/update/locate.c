/* Where the site's files are on the disk, which are among the inputs, and which are gone. */
#include <stdlib.h>
#include <string.h>

#include "match.h"
#include "sources.h"

enum { MAX_ROOTS = 8 };

/* The site's paths that start with @site lie in the folder @disk. Both end in a slash, if any. */
typedef struct {
    const char *site, *disk;
    unsigned files;
} Root;

typedef struct {
    Sources *sources;
    GPtrArray *inputs, *disks; /* the two paths of each input file that could have a page */
    GArray *roots;             /* Root, the most used first */
    GPtrArray *covered;        /* absolute: the inputs below which every source is meant */
} Locator;

static bool lies_in(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return g_str_has_prefix(path, folder) && (length == 1 || !path[length] || path[length] == '/');
}

/* With its symbolic links resolved as far as it exists, as in the paths of a scan. */
static char *real_path(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole), *name = g_path_get_basename(whole);
    char *real = realpath(whole, NULL);
    g_autofree char *above = real ? NULL : realpath(folder, NULL);
    return real ? real : above ? g_build_filename(above, name, NULL) : g_steal_pointer(&whole);
}

static GPtrArray *doxyfile_inputs(const inclmap_doxyfile *doxyfile)
{
    const char *const *words = inclmap_doxyfile_values(doxyfile, "INPUT");
    const char *const by_default[] = {".", NULL};
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (words = *words ? words : by_default; *words; words++) {
        g_autofree char *path = inclmap_doxyfile_path(doxyfile, *words);
        g_ptr_array_add(paths, real_path(path));
    }
    return paths;
}

static GPtrArray *covered_paths(const Sources *sources)
{
    if (!*sources->operands)
        return doxyfile_inputs(sources->doxyfile);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (char *const *operand = sources->operands; *operand; operand++)
        if (g_file_test(*operand, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(paths, real_path(*operand));
    return paths;
}

static const char *holder_of(const GPtrArray *folders, const char *path)
{
    for (unsigned i = 0; i < folders->len; i++)
        if (lies_in(path, folders->pdata[i]))
            return folders->pdata[i];
    return NULL;
}

static void list_inputs(Locator *locator)
{
    const Sources *sources = locator->sources;
    inclmap_index *index = sources->inputs->index;
    const char *base = sources->inputs->base;
    if (!base && sources->doxyfile)
        base = inclmap_doxyfile_folder(sources->doxyfile);
    const char *file;
    for (size_t i = 0; (file = inclmap_index_file(index, i)); i++) {
        bool unlinked = g_str_equal(inclmap_index_get(index, file, "link"), "none");
        if (unlinked && (!sources->from_xml || strchr(file, '$')))
            continue;
        g_autofree char *disk = g_canonicalize_filename(file, base);
        g_ptr_array_add(locator->inputs, (char *)file);
        g_ptr_array_add(locator->disks, (char *)sources_keep(sources, disk));
    }
}

/* From entries to positions in the locator's arrays, plus 1. A moved tree fits by relative paths.
 */
static GHashTable *pair_up(const Locator *locator)
{
    GPtrArray *entries = locator->sources->survey->entries;
    g_autoptr(GHashTable) by_disk = match_entries(entries, locator->disks);
    g_autoptr(GHashTable) by_input = match_entries(entries, locator->inputs);
    bool moved = g_hash_table_size(by_input) > g_hash_table_size(by_disk);
    const GPtrArray *paths = moved ? locator->inputs : locator->disks;
    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < paths->len; i++)
        g_hash_table_insert(positions, paths->pdata[i], GUINT_TO_POINTER(i + 1));
    GHashTable *pairs = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < entries->len; i++) {
        void *path = g_hash_table_lookup(moved ? by_input : by_disk, entries->pdata[i]);
        if (path)
            g_hash_table_insert(pairs, entries->pdata[i], g_hash_table_lookup(positions, path));
    }
    return pairs;
}

static void count_root(const Locator *locator, const char *site, const char *disk)
{
    const char *site_end = site + strlen(site), *disk_end = disk + strlen(disk);
    size_t shared = 0; /* whole parts at the end of both */
    for (size_t n = 1; site_end - n >= site && disk_end - n > disk; n++) {
        if (*(site_end - n) != *(disk_end - n))
            break;
        if (*(disk_end - n - 1) == '/' && (site_end - n == site || *(site_end - n - 1) == '/'))
            shared = n;
    }
    g_autofree char *from = g_strndup(site, strlen(site) - shared);
    g_autofree char *to = g_strndup(disk, strlen(disk) - shared);
    Root root = {sources_keep(locator->sources, from), sources_keep(locator->sources, to), 1};
    for (unsigned i = 0; i < locator->roots->len; i++) {
        Root *known = &g_array_index(locator->roots, Root, i);
        if (known->site == root.site && known->disk == root.disk) {
            known->files++;
            return;
        }
    }
    if (locator->roots->len < MAX_ROOTS)
        g_array_append_val(locator->roots, root);
}

static int compare_roots(const void *a, const void *b)
{
    unsigned first = ((const Root *)a)->files, second = ((const Root *)b)->files;
    return (first < second) - (first > second);
}

static char *nearest_folder(const char *path)
{
    char *folder = g_path_get_dirname(path);
    while (!g_file_test(folder, G_FILE_TEST_IS_DIR) && strrchr(folder, '/') > folder)
        *strrchr(folder, '/') = '\0';
    return folder;
}

/* Where the file of @entry is or, if nowhere, where most of its folders are. */
static char *likeliest_path(const Locator *locator, const SiteEntry *entry)
{
    const char *path = entry_known_path(entry);
    char *best = NULL;
    size_t least_missing = 0;
    for (unsigned i = 0; i < locator->roots->len; i++) {
        const Root *root = &g_array_index(locator->roots, Root, i);
        if (!g_str_has_prefix(path, root->site))
            continue;
        g_autofree char *disk = g_canonicalize_filename(path + strlen(root->site), root->disk);
        g_autofree char *folder = nearest_folder(disk);
        size_t missing = g_file_test(disk, G_FILE_TEST_EXISTS) ? 0 : strlen(disk) - strlen(folder);
        if (g_hash_table_contains(locator->sources->by_disk, disk) ||
            (best && missing >= least_missing))
            continue;
        g_free(best);
        best = g_steal_pointer(&disk);
        least_missing = missing;
    }
    return best;
}

static bool holds_inputs(const Locator *locator, const char *folder)
{
    for (unsigned i = 0; i < locator->disks->len; i++)
        if (lies_in(locator->disks->pdata[i], folder))
            return true;
    return false;
}

static bool excludes_files(const ProjectSettings *settings)
{
    for (unsigned i = 0; i < settings->scan->len; i++)
        if (g_str_equal(g_array_index(settings->scan, Setting, i).name, "exclude"))
            return true;
    return false;
}

/* A file is deleted only if its folder has changed, and an input that has files would hold it. */
static Presence find_presence(const Locator *locator, Source *source)
{
    const Sources *sources = locator->sources;
    if (sources->inputs->is_doubtful)
        return SOURCE_OMITTED;
    if (sources->from_xml)
        return SOURCE_DELETED;
    const char *holder = holder_of(locator->covered, source->disk);
    if (!holder)
        return SOURCE_OMITTED;
    if (g_file_test(source->disk, G_FILE_TEST_EXISTS))
        return sources->as_given || excludes_files(sources->settings) ? SOURCE_OMITTED
                                                                      : SOURCE_GIVEN;
    g_autofree char *folder = nearest_folder(source->disk);
    if (age_of(folder, sources->time) == AGE_OLDER)
        return SOURCE_OMITTED;
    if (g_str_equal(holder, source->disk) || holds_inputs(locator, holder))
        return SOURCE_DELETED;
    source->doubt = "the whole input that held it is missing or empty";
    return SOURCE_OMITTED;
}

static void locate_unmatched(const Locator *locator, Source *source)
{
    Sources *sources = locator->sources;
    g_autofree char *disk = likeliest_path(locator, source->entry);
    if (!disk)
        disk = g_strconcat("/dev/null/", source->key, NULL);
    source->disk = sources_keep(sources, disk);
    g_hash_table_insert(sources->by_disk, (char *)source->disk, source);
    source->presence = find_presence(locator, source);
}

/* Without a Doxyfile, a tree that lacks most files is more likely a part of the project. */
static void doubt_mass_deletion(const Sources *sources)
{
    unsigned deleted = 0, total = sources->survey->entries->len;
    for (unsigned i = 0; i < total; i++)
        deleted += ((const Source *)sources->all->pdata[i])->presence == SOURCE_DELETED;
    for (unsigned i = 0; !sources->doxyfile && 2 * deleted > total && i < total; i++) {
        Source *source = sources->all->pdata[i];
        if (source->presence == SOURCE_DELETED)
            source->presence = SOURCE_OMITTED;
    }
}

static void set_input(Sources *sources, Source *source, const char *input)
{
    source->input = input;
    g_hash_table_insert(sources->by_input, (char *)input, source);
}

static void add_entries(const Locator *locator, GHashTable *pairs)
{
    Sources *sources = locator->sources;
    const GPtrArray *entries = sources->survey->entries;
    for (unsigned i = 0; i < entries->len; i++) {
        SiteEntry *entry = entries->pdata[i];
        unsigned position = GPOINTER_TO_UINT(g_hash_table_lookup(pairs, entry));
        const char *path = entry_known_path(entry);
        bool label_is_longer =
            entry->label && *entry->label != '/' && g_str_has_suffix(entry->label, path);
        Source *source = sources_add(sources, label_is_longer ? entry->label : path,
                                     position ? locator->disks->pdata[position - 1] : NULL);
        source->entry = entry;
        g_hash_table_insert(sources->by_entry, entry, source);
        if (position) {
            set_input(sources, source, locator->inputs->pdata[position - 1]);
            count_root(locator, path, source->disk);
        }
    }
    g_array_sort(locator->roots, compare_roots);
    for (unsigned i = 0; i < entries->len; i++)
        if (!((const Source *)sources->all->pdata[i])->input)
            locate_unmatched(locator, sources->all->pdata[i]);
    doubt_mass_deletion(sources);
}

/* A file that lies outside the Doxyfile's INPUT is none of Doxygen's, whoever else names it. */
static void add_other_inputs(const Locator *locator)
{
    Sources *sources = locator->sources;
    bool limited = sources->doxyfile && !sources->from_xml && *sources->operands;
    g_autoptr(GPtrArray) limits = limited ? doxyfile_inputs(sources->doxyfile) : NULL;
    bool flat = !inclmap_doxyfile_switch(sources->doxyfile, "RECURSIVE", false);
    for (unsigned i = 0; i < locator->inputs->len; i++) {
        const char *input = locator->inputs->pdata[i], *disk = locator->disks->pdata[i];
        const char *holder = limited ? holder_of(limits, disk) : NULL;
        bool outside = limited && (!holder || (flat && strrchr(disk, '/') > disk + strlen(holder)));
        if (outside || g_hash_table_contains(sources->by_disk, disk))
            continue;
        Source *source = sources_add(sources, input, disk);
        source->may_be_excluded = !sources->doxyfile && !sources->from_xml;
        set_input(sources, source, input);
    }
}

bool locate_sources(Sources *sources, char **error)
{
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_autoptr(GPtrArray) disks = g_ptr_array_new();
    g_autoptr(GArray) roots = g_array_new(false, false, sizeof(Root));
    g_autoptr(GPtrArray) covered = covered_paths(sources);
    Locator locator = {sources, inputs, disks, roots, covered};
    list_inputs(&locator);
    g_autoptr(GHashTable) pairs = pair_up(&locator);
    const Survey *survey = sources->survey;
    if (!g_hash_table_size(pairs))
        return fail(error, "%s: none of its files, such as %s, is among the inputs", survey->path,
                    ((const SiteEntry *)survey->entries->pdata[0])->path);
    add_entries(&locator, pairs);
    add_other_inputs(&locator);
    return true;
}
