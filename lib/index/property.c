/* Reading back what inclmap_index_set() and the readers have set. */
#include "index.h"

const char *inclmap_index_get(inclmap_index *index, const char *path, const char *property)
{
    const File *file = index_lookup(index, path);
    if (!file)
        return NULL;
    const char *const values[][2] = {{"tooltip", file->tooltip},
                                     {"label", file->label},
                                     {"page", file->page},
                                     {"url", file->url},
                                     {"link", link_names[file->link]}};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        if (g_strcmp0(property, values[i][0]) == 0)
            return values[i][1];
    return NULL;
}
