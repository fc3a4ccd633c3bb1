#include "doxyfile.h"

#include <string.h>

const CliOption doxyfile_options[] = {
    {"doxyfile", 0, "FILE", "take inputs, names, limits and look from a Doxyfile", false},
    {"doxygen-version", 0, "X.Y.Z", "follow the names and look of that Doxygen (1.9.4)", true},
    {0},
};

static bool has_xml_input(char *const *inputs)
{
    for (char *const *input = inputs; *input; input++)
        if (doxyfile_is_xml_folder(*input))
            return true;
    return false;
}

bool doxyfile_load(Project *project, const ProjectSettings *settings, char *const *inputs,
                   char **error)
{
    const char *path = settings->doxyfile;
    if (!path)
        return true;
    if (!(project->doxyfile = inclmap_doxyfile_read(path, error)))
        return false;
    if (inclmap_doxyfile_switch(project->doxyfile, "SHORT_NAMES", false) &&
        settings->pages == PAGES_LINKED && !has_xml_input(inputs))
        return fail(error,
                    "%s: with SHORT_NAMES only Doxygen knows the pages' names; give its XML folder "
                    "as INPUT",
                    path);
    g_autofree char *cause = NULL;
    return inclmap_options_use_doxyfile(project->options, project->doxyfile, &cause) ||
           fail(error, "%s: %s", path, cause);
}

/* A source folder may have an index.xml too, but not the schema that Doxygen puts beside it. */
bool doxyfile_is_xml_folder(const char *path)
{
    g_autofree char *schema = g_build_filename(path, "compound.xsd", NULL);
    g_autofree char *index = g_build_filename(path, "index.xml", NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new(index, false, NULL);
    size_t size = file ? g_mapped_file_get_length(file) : 0;
    return g_file_test(schema, G_FILE_TEST_EXISTS) ||
           (size && memmem(g_mapped_file_get_contents(file), size, "<doxygenindex",
                           strlen("<doxygenindex")));
}

/* Refids lack the extension and do not show how graphs are spread over folders. */
static bool adopt_naming(Project *project, const char *folder, char **error)
{
    static const char *const naming[][2] = {{"HTML_FILE_EXTENSION", "html-extension"},
                                            {"CREATE_SUBDIRS_LEVEL", "subdirs-level"}};
    g_autofree char *path = g_build_filename(folder, INCLMAP_DOXYFILE_XML, NULL);
    if (project->doxyfile || !g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    inclmap_doxyfile *settings = inclmap_doxyfile_read(path, error);
    if (!settings)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(naming); i++) {
        const char *value = inclmap_doxyfile_text(settings, naming[i][0]);
        if (value && *value)
            inclmap_options_set(project->options, naming[i][1], value, NULL);
    }
    bool case_sense = inclmap_doxyfile_switch(settings, "CASE_SENSE_NAMES", true);
    inclmap_doxyfile_free(settings);
    return inclmap_options_set(project->options, "case-sense-names", case_sense ? "yes" : "no",
                               error);
}

bool doxyfile_read_xml_folder(Project *project, const char *path, char **error)
{
    return inclmap_index_read_xml(project->index, path, error) &&
           adopt_naming(project, path, error);
}

bool doxyfile_finish(Project *project, const ProjectSettings *settings, char **error)
{
    return !project->doxyfile || settings->pages == PAGES_IGNORED ||
           inclmap_index_use_doxyfile(project->index, project->doxyfile, project->options,
                                      project->base, error);
}
