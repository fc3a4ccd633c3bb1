/*
 * Records: a file in .inclmap/ for each set of outputs, described in docs/architecture.md. A record
 * depends on nothing but its set, so shards and copies of a folder merge file by file.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "folder-private.h"

#define HEAD "record 1"
#define NO_KEY "-"

typedef struct {
    char *path, *format;
    Digest digest;
} Made;

typedef struct {
    char *key, *source;
    GArray *made; /* Made */
} Record;

static void clear_made(void *made)
{
    g_free(((Made *)made)->path);
    g_free(((Made *)made)->format);
}

static void record_free(Record *record)
{
    g_free(record->key);
    g_free(record->source);
    g_array_unref(record->made);
    g_free(record);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

static char *record_path(const Folder *folder, const char *name)
{
    return g_strdup_printf(RECORDS "/%s-%s", folder->owner, digest_strings(name, NULL).hex);
}

/* A record that is missing or damaged comes back with what could be read of it. */
static Record *record_parse(GBytes *bytes)
{
    Record *record = g_new0(Record, 1);
    record->made = g_array_new(false, false, sizeof(Made));
    g_array_set_clear_func(record->made, clear_made);
    const char *text = bytes && g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
    g_auto(GStrv) lines = g_strsplit(g_str_has_prefix(text, HEAD "\n") ? text : "", "\n", 0);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", 0);
        unsigned count = g_strv_length(words);
        Made made;
        if (count == 2 && g_str_equal(words[0], "key") && !record->key)
            record->key = g_strdup(words[1]);
        if (count == 2 && g_str_equal(words[0], "source") && !record->source)
            record->source = g_uri_unescape_string(words[1], NULL);
        if (count == 4 && g_str_equal(words[0], "file") &&
            (made.path = g_uri_unescape_string(words[3], NULL))) {
            made.format = g_strdup(words[1]);
            g_strlcpy(made.digest.hex, words[2], sizeof made.digest.hex);
            g_array_append_val(record->made, made);
        }
    }
    return record;
}

static Record *record_read(Folder *folder, const char *path)
{
    g_autoptr(GBytes) bytes = folder_read(folder, path);
    return record_parse(bytes);
}

static const Made *record_find(const Record *record, const char *path)
{
    for (unsigned i = 0; i < record->made->len; i++)
        if (g_str_equal(g_array_index(record->made, Made, i).path, path))
            return &g_array_index(record->made, Made, i);
    return NULL;
}

static bool is_intact(Folder *folder, const Made *made)
{
    g_autoptr(GBytes) bytes = folder_read(folder, made->path);
    return bytes && g_str_equal(digest_bytes(bytes).hex, made->digest.hex);
}

static bool stat_below(const Folder *folder, const char *path, struct stat *status)
{
    return fstatat(folder->root, path, status, AT_SYMLINK_NOFOLLOW) == 0;
}

/*
 * The stamp spares a rerun from reading every picture: while it matches, the files are untouched.
 * It is particular to this disk, so it lives in the nanoseconds of the record's time, not its
 * bytes.
 */
static long stamp(const Folder *folder, const FolderSet *set)
{
    unsigned long long signature = 0;
    struct stat status;
    for (unsigned i = 0; i < set->count; i++) {
        if (!stat_below(folder, set->files[i].path, &status))
            return -1;
        signature = digest_stat(signature, &status);
    }
    return (long)(signature % 1000000000);
}

/* The way from the folder to @source, which holds when both move together. */
static char *relative_source(const Folder *folder, const char *source)
{
    g_autofree char *real_folder = source ? realpath(folder->path, NULL) : NULL;
    g_autofree char *real = real_folder ? realpath(source, NULL) : NULL;
    if (!real)
        return NULL;
    g_autofree char *from = g_build_filename(real_folder, "/", NULL);
    size_t common = 0;
    for (size_t i = 0; from[i] && from[i] == real[i]; i++)
        if (from[i] == '/')
            common = i + 1;
    GString *way = g_string_new(NULL);
    for (const char *at = from + common; (at = strchr(at, '/')); at++)
        g_string_append(way, "../");
    return g_string_free(g_string_append(way, real + common), false);
}

bool folder_is_current(Folder *folder, const FolderSet *set)
{
    g_autofree char *path = record_path(folder, set->name);
    g_autoptr(Record) record = record_read(folder, path);
    g_autofree char *source = relative_source(folder, set->source);
    struct stat status;
    if (!set->key || g_strcmp0(record->key, set->key) != 0 ||
        g_strcmp0(record->source, source) != 0 || !stat_below(folder, path, &status))
        return false;
    bool untouched = status.st_mtim.tv_nsec == stamp(folder, set);
    for (unsigned i = 0; i < set->count; i++) {
        const Made *made = record_find(record, set->files[i].path);
        if (!made || !g_str_equal(made->format, set->files[i].format) ||
            !(untouched || is_intact(folder, made)))
            return false;
    }
    return true;
}

static bool is_our_kind(GBytes *bytes)
{
    static const char *const starts[] = {"\x89PNG", "<map ", "digraph "};
    static const char *const marks[] = {FOLDER_MARK, "<!-- Generated by graphviz"};
    size_t size = MIN(g_bytes_get_size(bytes), 512);
    const char *text = g_bytes_get_data(bytes, NULL);
    bool ours = size == 0;
    for (size_t i = 0; !ours && i < G_N_ELEMENTS(starts); i++)
        ours = g_str_has_prefix(text, starts[i]);
    for (size_t i = 0; !ours && i < G_N_ELEMENTS(marks); i++)
        ours = memmem(text, size, marks[i], strlen(marks[i])) != NULL;
    return ours;
}

/*
 * Add @file to @changed unless it is there already. Fails if someone else's file is in its place.
 */
static bool plan_file(Folder *folder, const Record *old, const FolderFile *file, GArray *changed,
                      char **error)
{
    g_autoptr(GBytes) present = folder_read(folder, file->path);
    struct stat status;
    if (present && g_bytes_equal(present, file->bytes))
        return true;
    if (!record_find(old, file->path) &&
        (present ? !is_our_kind(present) : stat_below(folder, file->path, &status)))
        return fail(error, "%s/%s: in the way, and not made by inclmap; move it", folder->path,
                    file->path);
    g_array_append_val(changed, *file);
    return true;
}

static void append_made(GString *text, const char *path, const char *format, Digest digest)
{
    g_string_append_printf(text, "file %s %s ", format, digest.hex);
    g_string_append_c(g_string_append_uri_escaped(text, path, "/", false), '\n');
}

static GString *describe(const Folder *folder, const FolderSet *set)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, HEAD "\nkey %s\n", set->key ? set->key : NO_KEY);
    g_autofree char *source = relative_source(folder, set->source);
    if (source)
        g_string_append_c(
            g_string_append_uri_escaped(g_string_append(text, "source "), source, "/", false),
            '\n');
    for (unsigned i = 0; i < set->count; i++)
        append_made(text, set->files[i].path, set->files[i].format,
                    digest_bytes(set->files[i].bytes));
    return text;
}

static bool in_set(const FolderSet *set, const char *path)
{
    for (unsigned i = 0; i < set->count; i++)
        if (g_str_equal(set->files[i].path, path))
            return true;
    return false;
}

/* A file that was edited since we wrote it is no longer ours to delete. */
static bool remove_made(Folder *folder, const Made *made, char **error)
{
    return !is_intact(folder, made) || folder_remove(folder, made->path, error);
}

/* Formats from an earlier run stay while they show the same graph, and go when they do not. */
static bool settle_other_formats(Folder *folder, const Record *old, const FolderSet *set,
                                 GString *text, char **error)
{
    bool same = set->key && g_strcmp0(old->key, set->key) == 0;
    for (unsigned i = 0; i < old->made->len; i++) {
        const Made *made = &g_array_index(old->made, Made, i);
        if (in_set(set, made->path))
            continue;
        if (same)
            append_made(text, made->path, made->format, made->digest);
        else if (!remove_made(folder, made, error))
            return false;
    }
    return true;
}

bool folder_store(Folder *folder, const FolderSet *set, char **error)
{
    g_autofree char *path = record_path(folder, set->name);
    g_autoptr(GBytes) old_bytes = folder_read(folder, path);
    g_autoptr(Record) old = record_parse(old_bytes);
    g_autoptr(GArray) changed = g_array_new(false, false, sizeof(FolderFile));
    for (unsigned i = 0; i < set->count; i++)
        if (!plan_file(folder, old, &set->files[i], changed, error))
            return false;
    g_autoptr(GString) text = describe(folder, set);
    if (!settle_other_formats(folder, old, set, text, error))
        return false;

    /* The record goes first, so that no file of ours is ever without one. */
    g_autoptr(GBytes) bytes = g_bytes_new_static(text->str, text->len);
    if (!old_bytes || !g_bytes_equal(old_bytes, bytes))
        g_array_prepend_val(changed, ((FolderFile){.path = path, .bytes = bytes}));
    if (!folder_replace(folder, (FolderFile *)(void *)changed->data, changed->len, error))
        return false;
    if (changed->len && !(folder->flags & FOLDER_CHECK)) {
        const struct timespec times[] = {{0, UTIME_OMIT}, {time(NULL) - 1, stamp(folder, set)}};
        utimensat(folder->root, path, times, AT_SYMLINK_NOFOLLOW);
    }
    return true;
}

static bool sweep_record(Folder *folder, const char *path, bool by_name, char **error)
{
    g_autoptr(Record) record = record_read(folder, path);
    if (record->source ? faccessat(folder->root, record->source, F_OK, 0) == 0 || errno != ENOENT
                       : !by_name)
        return true;
    for (unsigned i = 0; i < record->made->len; i++)
        if (!remove_made(folder, &g_array_index(record->made, Made, i), error))
            return false;
    return folder_remove(folder, path, error);
}

bool folder_sweep(Folder *folder, GHashTable *names, char **error)
{
    g_autoptr(GHashTable) live = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GList) list = names ? g_hash_table_get_keys(names) : NULL;
    for (const GList *name = list; name; name = name->next)
        g_hash_table_add(live, record_path(folder, name->data));

    g_autofree char *prefix = g_strconcat(folder->owner, "-", NULL);
    g_autoptr(DIR) listing = file_list(folder->root, RECORDS);
    for (const struct dirent *item; listing && (item = readdir(listing));) {
        g_autofree char *path = g_strconcat(RECORDS "/", item->d_name, NULL);
        if (g_str_has_prefix(item->d_name, prefix) &&
            strlen(item->d_name) == strlen(prefix) + DIGEST_LENGTH &&
            !g_hash_table_contains(live, path) && !sweep_record(folder, path, names != NULL, error))
            return false;
    }
    return true;
}
