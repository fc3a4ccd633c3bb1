#include "documented.h"

#include "doxygen/doxyfile.h"
#include "tags.h"

/* A file that cannot be read, as one of a list, is taken to be documented. */
static bool has_file_command(const char *path)
{
    g_autofree char *text = inclmap_doxygen_source(path);
    return !text || inclmap_doxygen_has_command(text, "file");
}

static bool is_header(const char *path)
{
    static const char *const endings[] = {".h",   ".hh",  ".hxx",  ".hpp", ".h++", ".ixx",
                                          ".idl", ".ddl", ".pidl", ".ice", NULL};
    const char *dot = strrchr(path, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(endings, ending);
}

static Link find_link(const File *file, const char *path, const inclmap_doxyfile *doxyfile,
                      const DoxygenOptions *options)
{
    if (inclmap_doxyfile_switch(doxyfile, "EXTRACT_ALL", false) || has_file_command(path))
        return LINK_PAGE;
    bool header =
        is_header(path) || (file->includers && doxygen_is_from(options, DOXYGEN_VERSION(1, 9, 7)));
    if (inclmap_doxyfile_switch(doxyfile, "SOURCE_BROWSER", false) ||
        (header && inclmap_doxyfile_switch(doxyfile, "VERBATIM_HEADERS", true)))
        return LINK_SOURCE;
    return doxyfile_unlinked(doxyfile);
}

/* Where nothing is stripped Doxygen shows the absolute path; we keep the file's own. */
static const char *find_label(const File *file, const char *path, const inclmap_doxyfile *doxyfile)
{
    if (!inclmap_doxyfile_switch(doxyfile, "FULL_PATH_NAMES", true))
        return strrchr(path, '/') + 1;
    const char *stripped = doxyfile_strip(doxyfile, "STRIP_FROM_PATH", path);
    return stripped ? stripped : file->path;
}

bool index_use_doxyfile(inclmap_index *index, const inclmap_doxyfile *doxyfile,
                        const DoxygenOptions *options, const char *base, char **error)
{
    g_autofree char *start = g_canonicalize_filename(base ? base : doxyfile->folder, NULL);
    index_seal(index);
    for (unsigned i = 0; i < index->files->len; i++) {
        File *file = index->files->pdata[i];
        if (file->link != LINK_PAGE || file->page || file->url)
            continue;
        g_autofree char *path = g_canonicalize_filename(file->path, start);
        const char *label = find_label(file, path, doxyfile);
        if (!file->label && !g_str_equal(label, file->path) &&
            !inclmap_index_set(index, file->path, "label", label, error))
            return false;
        file_set_link(file, find_link(file, path, doxyfile, options));
    }
    return index_link_tags(index, doxyfile, error);
}
