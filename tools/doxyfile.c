/* A Doxyfile and Doxygen's XML as inputs. */
#include "project.h"

const CliOption doxyfile_options[] = {
    {"doxyfile", 0, "FILE", "take inputs, names, limits and look from a Doxyfile", false},
    {0},
};

bool doxyfile_load(Project *project, const Cli *cli, char **error)
{
    const char *path = cli_value(cli, "doxyfile");
    return !path || (project->doxyfile = inclmap_doxyfile_read(path, error));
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
