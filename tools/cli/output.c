#include "output.h"

void project_protect_inputs(const Project *project, Folder *folder)
{
    for (unsigned i = 0; i < project->inputs->len; i++) {
        const char *input = project->inputs->pdata[i];
        folder_protect(folder, g_str_equal(input, "-") ? "/dev/stdin" : input);
    }
}

Folder *project_open_output(const Project *project, const char *path, const char *owner,
                            FolderFlags flags, char **error)
{
    g_autoptr(Folder) folder =
        folder_open(path, owner, flags | (project->is_doubtful ? FOLDER_NO_SWEEP : 0), error);
    if (!folder)
        return NULL;
    if (folder_is_doxygen_site(folder) && inclmap_index_file_count(project->index)) {
        *error = g_strdup_printf("%s: this is a Doxygen site; to redraw its graphs, use "
                                 "'inclmap update %s INPUT...', or else choose another folder",
                                 path, path);
        return NULL;
    }
    project_protect_inputs(project, folder);
    return g_steal_pointer(&folder);
}
