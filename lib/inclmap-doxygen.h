/* A part of inclmap.h. */

/* ---- Doxygen's files ---- */

typedef struct inclmap_doxyfile inclmap_doxyfile;

/** The file in a folder of Doxygen's XML that records the settings of the run. */
#define INCLMAP_DOXYFILE_XML "Doxyfile.xml"

/** Read a Doxyfile, with its @INCLUDE, += and $(VAR), or an INCLMAP_DOXYFILE_XML. */
inclmap_doxyfile *inclmap_doxyfile_read(const char *path, char **error);
void inclmap_doxyfile_free(inclmap_doxyfile *doxyfile);

/** The words of a setting, NULL-terminated; none if it is empty or absent. */
const char *const *inclmap_doxyfile_values(const inclmap_doxyfile *doxyfile, const char *name);

/** A setting as one string, such as DOT_FONTNAME; NULL if it is absent. */
const char *inclmap_doxyfile_text(const inclmap_doxyfile *doxyfile, const char *name);

/** A YES or NO setting; @otherwise if it is empty or absent. */
bool inclmap_doxyfile_switch(const inclmap_doxyfile *doxyfile, const char *name, bool otherwise);

/**
 * The absolute folder that its relative paths start from: the working folder or its own,
 * whichever its INPUT and OUTPUT_DIRECTORY fit.
 */
const char *inclmap_doxyfile_folder(const inclmap_doxyfile *doxyfile);

/** The version of Doxygen that it was written by or needs, such as "1.9.8"; NULL if unknown. */
const char *inclmap_doxyfile_version(const inclmap_doxyfile *doxyfile);

/** Take names, limits and look from @doxyfile; and its version, unless doxygen-version is set. */
bool inclmap_options_use_doxyfile(inclmap_options *options, const inclmap_doxyfile *doxyfile,
                                  char **error);

/**
 * Give the files the labels and links that Doxygen would, and link includes to the entries of tag
 * files. Paths in @index start from @base, or from the Doxyfile's folder if that is NULL. Files
 * that already have a page or a URL stay as they are.
 */
bool inclmap_index_use_doxyfile(inclmap_index *index, const inclmap_doxyfile *doxyfile,
                                const inclmap_options *options, const char *base, char **error);

/** Add the files in a folder of Doxygen's XML, with their includes, pages and tooltips. */
bool inclmap_index_read_xml(inclmap_index *index, const char *folder, char **error);

/** The tooltip that Doxygen makes of the plain text @brief: one line, cut short if it is long. */
char *inclmap_doxygen_tooltip(const char *brief);

/** A property of the file @path, as inclmap_index_set() names them; NULL if it has none. */
const char *inclmap_index_get(inclmap_index *index, const char *path, const char *property);
