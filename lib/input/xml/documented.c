#include "documented.h"

#include "doxygen/doxyfile.h"
#include "tags.h"

/* Whether @at, in @text, lies in a comment that Doxygen reads. */
static bool in_doc_comment(const char *text, const char *at)
{
    const char *line = g_strrstr_len(text, at - text, "\n");
    line = line ? line + 1 : text;
    if (g_strstr_len(line, at - line, "///") || g_strstr_len(line, at - line, "//!"))
        return true;
    const char *close = g_strrstr_len(text, at - text, "*/");
    const char *open = strstr(close ? close + 2 : text, "/*");
    return open && open < at && (open[2] == '*' || open[2] == '!');
}

/* A file that cannot be read, as one of a list, is taken to be documented. */
static bool has_file_command(const char *path)
{
    enum { MAX_TRIES = 16 };
    g_autofree char *text = NULL;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(path, &text, NULL, NULL))
        return true;
    unsigned tries = 0;
    for (const char *at = text; tries < MAX_TRIES && (at = strstr(at, "file")); at++) {
        if (at == text || !strchr("@\\", at[-1]) || g_ascii_isalnum(at[strlen("file")]))
            continue;
        if (in_doc_comment(text, at))
            return true;
        tries++;
    }
    return false;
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
    const char *const *folders = inclmap_doxyfile_values(doxyfile, "STRIP_FROM_PATH");
    const char *const by_default[] = {".", NULL};
    size_t longest = 0;
    for (folders = *folders ? folders : by_default; *folders; folders++) {
        g_autofree char *folder = g_canonicalize_filename(*folders, doxyfile->folder);
        g_autofree char *prefix = g_build_filename(folder, "/", NULL);
        if (g_str_has_prefix(path, prefix))
            longest = MAX(longest, strlen(prefix));
    }
    return longest ? path + longest : file->path;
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
