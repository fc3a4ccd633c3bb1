#include "base.h"

#include <errno.h>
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

static void narrow(char **common, const char *folder)
{
    if (*common)
        (*common)[MAX(shared_length(*common, folder), 1)] = '\0';
    else
        *common = g_strdup(folder);
}

void choose_base(Scan *scan, const GPtrArray *paths, const char *here)
{
    g_autofree char *common = NULL;
    for (unsigned i = 0; i < scan->units->len; i++)
        narrow(&common, g_array_index(scan->units, Unit, i).place.folder);
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        narrow(&common, find_folder(scan, path) ? path : find_place(scan, "/", path).folder);
    }
    scan->base = g_strdup(!common || path_is_within(common, here) ? here : common);
}

/* What shares no folder with the base does not move with the checkout, and so stays absolute. */
const char *path_name(Scan *scan, const char *path)
{
    if (!scan->base || *path != '/')
        return path;
    size_t shared = shared_length(path, scan->base);
    if (!shared)
        return scan->base[1] ? path : path + 1;
    g_autoptr(GString) name = g_string_new(NULL);
    for (const char *at = scan->base + shared; (at = strchr(at, '/')); at++)
        g_string_append(name, "../");
    g_string_append(name, path[shared] ? path + shared + 1 : ".");
    return g_string_chunk_insert_const(scan->strings, name->str);
}

const char *source_name(Scan *scan, const Source *source)
{
    bool linked_in = source->alias && !path_is_within(source->path, scan->base);
    return path_name(scan, linked_in ? source->alias : source->path);
}
