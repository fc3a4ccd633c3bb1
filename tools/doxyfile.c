/* A Doxyfile and Doxygen's XML as inputs. */
#include "project.h"

const CliOption doxyfile_options[] = {{0}};

void inclmap_doxyfile_free(inclmap_doxyfile *doxyfile G_GNUC_UNUSED)
{
}

bool doxyfile_load(Project *project G_GNUC_UNUSED, const Cli *cli G_GNUC_UNUSED,
                   char **error G_GNUC_UNUSED)
{
    return true;
}

bool doxyfile_is_xml_folder(const char *path G_GNUC_UNUSED)
{
    return false;
}

bool doxyfile_read_xml_folder(Project *project G_GNUC_UNUSED, const char *path, char **error)
{
    return fail(error, "%s: reading XML is not built yet", path);
}

bool doxyfile_finish(Project *project G_GNUC_UNUSED, char **error G_GNUC_UNUSED)
{
    return true;
}
