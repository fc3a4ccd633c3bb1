/* Source folders, files and compilation databases as inputs. */
#include "project.h"

const CliOption source_options[] = {{0}};

bool sources_accepts(const char *path G_GNUC_UNUSED)
{
    return false;
}

bool sources_load(Project *project G_GNUC_UNUSED, const Cli *cli G_GNUC_UNUSED,
                  const GPtrArray *paths G_GNUC_UNUSED, char **error)
{
    return fail(error, "scanning sources is not built yet");
}
