#include "builds.h"

#include "index/error.h"
#include "input/scan/paths.h"
#include "spelling.h"

Builds *builds_new(void)
{
    Builds *builds = g_new(Builds, 1);
    *builds = (Builds){
        .moves = g_array_new(false, false, sizeof(Move)),
        .build_folders = g_hash_table_new(g_str_hash, g_str_equal),
        .folder_flags = g_hash_table_new(g_str_hash, g_str_equal),
        .precompiled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .batches = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
        .charsets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .charset_globs = g_ptr_array_new_with_free_func(g_free),
        .missing_inputs = g_ptr_array_new_with_free_func(g_free),
        .listings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                          (GDestroyNotify)g_hash_table_unref),
    };
    g_mutex_init(&builds->listings_lock);
    return builds;
}

void builds_free(Builds *builds)
{
    g_array_unref(builds->moves);
    g_hash_table_unref(builds->build_folders);
    g_hash_table_unref(builds->folder_flags);
    g_hash_table_unref(builds->precompiled);
    g_ptr_array_unref(builds->batches);
    g_hash_table_unref(builds->charsets);
    g_ptr_array_unref(builds->charset_globs);
    g_ptr_array_unref(builds->missing_inputs);
    g_hash_table_unref(builds->listings);
    g_mutex_clear(&builds->listings_lock);
    g_free(builds);
}

bool builds_map_path(Scan *scan, const char *value, char **error)
{
    g_auto(GStrv) sides = g_strsplit(value, "=", 2);
    g_autofree char *from = unix_spelling(sides[0]);
    if (!sides[1] || *from != '/')
        return fail(error, "path-map must be OLD=NEW with an absolute OLD, not '%s'", value);
    const char *to = find_folder(scan, sides[1]);
    if (!to)
        return fail(error, "path-map must lead to a folder, not to '%s'", sides[1]);
    g_autofree char *tidy = g_canonicalize_filename(from, "/");
    g_array_append_val(scan->builds->moves,
                       ((Move){g_string_chunk_insert(scan->strings, tidy), to}));
    return true;
}
