/* Writing a set of files with its record, and telling whether that is needed. */
#include <stdlib.h>
#include <string.h>

#include "folder-private.h"
#include "origin.h"

char *record_path(const Folder *folder, const char *name)
{
    return g_strdup_printf(RECORDS "/%s-%s", folder->owner, digest_strings(name, NULL).hex);
}

Record *record_read(Folder *folder, const char *path)
{
    g_autoptr(GBytes) bytes = folder_read(folder, path);
    return record_parse(bytes);
}

static bool has_digest(GBytes *bytes, const Digest *digest)
{
    if (!bytes || g_str_equal(digest_bytes(bytes).hex, digest->hex))
        return bytes;
    g_autoptr(GBytes) plain = without_carriage_returns(bytes);
    return plain != bytes && g_str_equal(digest_bytes(plain).hex, digest->hex);
}

bool is_intact(Folder *folder, const Made *made)
{
    g_autoptr(GBytes) bytes = folder_read(folder, made->path);
    return has_digest(bytes, &made->digest);
}

bool is_signed_by_doxygen(const Folder *folder, const char *path)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *signature = g_strdup_printf("%.*s.md5", dot ? (int)(dot - path) : 0, path);
    struct stat status;
    return folder_stat(folder, signature, &status);
}

/* A record of @set that has no files yet. */
static Record *record_of(const Folder *folder, const FolderSet *set)
{
    Record *record = record_new();
    record->key = g_strdup(set->key);
    g_autofree char *real = set->source && folder->real ? realpath(set->source, NULL) : NULL;
    if (real) {
        g_autofree char *parent = g_path_get_dirname(real);
        record->way = folder_way_to(folder, parent);
        record->source = g_path_get_basename(real);
    }
    return record;
}

/* False if @record lacks one of the set's files in its format, or the folder does. */
static bool take_stamp(const Folder *folder, const Record *record, const FolderSet *set,
                       Digest *stamp)
{
    *stamp = (Digest){0};
    for (unsigned i = 0; i < set->count; i++) {
        const Made *made = record_find(record, set->files[i].path);
        struct stat status;
        if (!made || !g_str_equal(made->format, set->files[i].format) ||
            !folder_stat(folder, made->path, &status))
            return false;
        unsigned long long state = digest_stat(0, &status);
        *stamp = digest_strings(stamp->hex, made->digest.hex, digest_data(&state, sizeof state).hex,
                                NULL);
    }
    return true;
}

bool folder_is_current(Folder *folder, const FolderSet *set)
{
    g_autofree char *path = record_path(folder, set->name);
    g_autoptr(Record) record = record_read(folder, path);
    g_autoptr(Record) wanted = record_of(folder, set);
    Digest stamp;
    if (!set->key || g_strcmp0(record->key, set->key) != 0 ||
        g_strcmp0(record->source, wanted->source) != 0 ||
        !g_str_equal(record->way.hex, wanted->way.hex) || !take_stamp(folder, record, set, &stamp))
        return false;
    if (stamps_match(folder->stamps, path, &stamp))
        return true;
    for (unsigned i = 0; i < set->count; i++)
        if (!is_intact(folder, record_find(record, set->files[i].path)))
            return false;
    stamps_note(folder->stamps, path, &stamp);
    return true;
}

/* What folder_store() is about to do. */
typedef struct {
    Folder *folder;
    const FolderSet *set;
    const Record *old;
    Record *record;
    GArray *writes; /* FolderFile */
} Plan;

/* Whether the file @path, which holds @present and which no record lists, counts as ours. */
static bool may_take(const Plan *plan, const char *path, GBytes *present, bool identical)
{
    Origin origin = origin_of(present);
    Claim claim = plan->set->claim;
    bool signed_by_doxygen = is_signed_by_doxygen(plan->folder, path);
    if (plan->old->damaged ||
        (claim == CLAIM_DOXYGENS && (signed_by_doxygen || plan->folder->is_doxygen_site)))
        return origin > ORIGIN_OTHER || !g_bytes_get_size(present);
    if (signed_by_doxygen)
        return false;
    return claim == CLAIM_NONE ? identical && origin == ORIGIN_INCLMAP : origin >= ORIGIN_GRAPHVIZ;
}

/* Someone else's file that already has the right bytes is used, but stays out of the record. */
static bool plan_file(const Plan *plan, const FolderFile *file, char **error)
{
    Folder *folder = plan->folder;
    g_autoptr(GBytes) present = folder_read(folder, file->path);
    Digest digest = digest_bytes(file->bytes);
    struct stat status;
    bool identical = has_digest(present, &digest), input = folder_holds_input(folder, file->path);
    bool ours = !input && (record_find(plan->old, file->path) ||
                           (present ? may_take(plan, file->path, present, identical)
                                    : !folder_stat(folder, file->path, &status)));
    if (!ours && !identical)
        return fail(error, "%s/%s: in the way, and %s; move it, or choose another folder",
                    folder->path, file->path, input ? "an input" : "not made by inclmap");
    if (ours)
        record_add(plan->record, file->path, file->format, digest);
    if (!identical)
        g_array_append_val(plan->writes, *file);
    return true;
}

static bool in_set(const FolderSet *set, const char *path)
{
    for (unsigned i = 0; i < set->count; i++)
        if (g_str_equal(set->files[i].path, path))
            return true;
    return false;
}

/*
 * Formats from an earlier run stay while they show the same graph, and go when they do not, unless
 * someone has edited them or Doxygen's pages may show them.
 */
static bool settle_other_formats(const Plan *plan, char **error)
{
    bool same = plan->set->key && g_strcmp0(plan->old->key, plan->set->key) == 0;
    for (unsigned i = 0; i < plan->old->made->len; i++) {
        const Made *made = &g_array_index(plan->old->made, Made, i);
        if (in_set(plan->set, made->path) || folder_holds_input(plan->folder, made->path))
            continue;
        if (same)
            record_add(plan->record, made->path, made->format, made->digest);
        else if (!plan->folder->is_doxygen_site && is_intact(plan->folder, made) &&
                 !folder_remove(plan->folder, made->path, error))
            return false;
    }
    return true;
}

bool folder_store(Folder *folder, const FolderSet *set, char **error)
{
    g_autofree char *path = record_path(folder, set->name);
    g_autoptr(GBytes) old_bytes = folder_read(folder, path);
    g_autoptr(Record) old = record_parse(old_bytes);
    g_autoptr(Record) record = record_of(folder, set);
    g_autoptr(GArray) writes = g_array_new(false, false, sizeof(FolderFile));
    Plan plan = {folder, set, old, record, writes};
    for (unsigned i = 0; i < set->count; i++)
        if (!plan_file(&plan, &set->files[i], error))
            return false;
    if (!settle_other_formats(&plan, error))
        return false;

    /* The record goes first, so that no file of ours is ever without one. */
    g_autoptr(GBytes) bytes = record_print(record);
    Digest digest = digest_bytes(bytes), stamp;
    if (!has_digest(old_bytes, &digest))
        g_array_prepend_val(writes, ((FolderFile){.path = path, .bytes = bytes}));
    if (!folder_replace(folder, (FolderFile *)(void *)writes->data, writes->len, error))
        return false;
    if (set->key && take_stamp(folder, record, set, &stamp))
        stamps_note(folder->stamps, path, &stamp);
    return true;
}
