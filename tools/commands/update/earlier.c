/* A graph's files are kept in one, which is therefore whole or absent: a GVariant, by ending. */
#include "earlier.h"

#include <string.h>

#define KEPT_TYPE "a{say}"

const char *const graph_endings[] = {".md5", ".png", ".svg", "_org.svg", ".map", ".dot", NULL};

static char *kept_path(const char *graph)
{
    g_autofree char *name = g_path_get_basename(graph);
    return g_strconcat(OWN_FOLDER "/", name, ".kept", NULL);
}

static GVariant *read_kept(Folder *folder, const char *graph)
{
    g_autofree char *path = kept_path(graph);
    g_autoptr(GBytes) bytes = folder_read(folder, path);
    return bytes ? g_variant_ref_sink(
                       g_variant_new_from_bytes(G_VARIANT_TYPE(KEPT_TYPE), bytes, false))
                 : NULL;
}

static bool write_kept(Folder *folder, const char *graph, GVariantBuilder *files, char **error)
{
    g_autofree char *path = kept_path(graph);
    g_autoptr(GVariant) kept = g_variant_ref_sink(g_variant_builder_end(files));
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(kept);
    return folder_write(folder, path, bytes, error);
}

static void add_file(GVariantBuilder *files, const char *ending, GBytes *bytes)
{
    if (bytes)
        g_variant_builder_add(files, "{s@ay}", ending,
                              g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, true));
}

bool earlier_keep(Folder *folder, const char *graph, char **error)
{
    g_auto(GVariantBuilder) files = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(KEPT_TYPE));
    for (const char *const *ending = graph_endings; *ending; ending++) {
        g_autofree char *path = g_strconcat(graph, *ending, NULL);
        g_autoptr(GBytes) bytes = folder_read(folder, path);
        add_file(&files, *ending, bytes);
    }
    return write_kept(folder, graph, &files, error);
}

GBytes *earlier_read(Folder *folder, const char *graph, const char *ending)
{
    g_autoptr(GVariant) kept = read_kept(folder, graph);
    g_autoptr(GVariant) file =
        kept ? g_variant_lookup_value(kept, ending, G_VARIANT_TYPE_BYTESTRING) : NULL;
    size_t size = file ? g_variant_get_size(file) : 0;
    return size ? g_string_free_to_bytes(g_string_new_len(g_variant_get_data(file), (gssize)size))
                : NULL;
}

bool earlier_outdate(Folder *folder, const char *graph, char **error)
{
    g_autoptr(GBytes) sum = earlier_read(folder, graph, *graph_endings);
    g_auto(GVariantBuilder) files = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(KEPT_TYPE));
    for (const char *const *ending = graph_endings + 1; sum && *ending; ending++) {
        g_autoptr(GBytes) bytes = earlier_read(folder, graph, *ending);
        add_file(&files, *ending, bytes);
    }
    return !sum || write_kept(folder, graph, &files, error);
}

bool earlier_forget(Folder *folder, const char *graph, char **error)
{
    g_autofree char *path = kept_path(graph);
    return folder_remove(folder, path, error);
}

bool earlier_forget_all(Folder *folder, const char *path, char **error)
{
    g_autofree char *own = g_build_filename(path, OWN_FOLDER, NULL);
    g_autoptr(GDir) dir = g_dir_open(own, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *kept = g_build_filename(OWN_FOLDER, name, NULL);
        if (g_str_has_suffix(name, ".kept") && !folder_remove(folder, kept, error))
            return false;
    }
    return true;
}
