/* A part of inclmap.h. */

/* ---- Doxygen's files ---- */

typedef struct inclmap_doxyfile inclmap_doxyfile;

/** The file in a folder of Doxygen's XML that records the settings of the run. */
#define INCLMAP_DOXYFILE_XML "Doxyfile.xml"

/** Doxygen cuts the name of a page or graph to this many bytes, which end in a hash of the rest. */
#define INCLMAP_DOXYGEN_LONG_NAME 128

/** Read a Doxyfile, with its @INCLUDE, += and $(VAR), or an INCLMAP_DOXYFILE_XML. */
inclmap_doxyfile *inclmap_doxyfile_read(const char *path, char **error);
void inclmap_doxyfile_free(inclmap_doxyfile *doxyfile);

/**
 * The words of a setting, NULL-terminated; none if it is empty or absent. Here and in the next two,
 * a NULL @doxyfile has no settings.
 */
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

/** The absolute path that a word of a setting stands for. Backslashes part folders too. */
char *inclmap_doxyfile_path(const inclmap_doxyfile *doxyfile, const char *written);

/**
 * Whether the layout file gives files' pages the @part `includes`, `includegraph` or
 * `includedbygraph`; @otherwise if there is no layout file, or @doxyfile is NULL.
 */
bool inclmap_doxyfile_shows(const inclmap_doxyfile *doxyfile, const char *part, bool otherwise);

/** Whether Doxygen looks for #include lines in the file @path. @doxyfile may be NULL. */
bool inclmap_doxyfile_preprocesses(const inclmap_doxyfile *doxyfile, const char *path);

/** Whether it first runs that file through a filter. @doxyfile may be NULL. */
bool inclmap_doxyfile_filters(const inclmap_doxyfile *doxyfile, const char *path);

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

/** The text of the source file @path, without a byte order mark; NULL if it cannot be read. */
char *inclmap_doxygen_source(const char *path);

/** Whether a documentation comment in the source @text has the command @name, such as `file`. */
bool inclmap_doxygen_has_command(const char *text, const char *name);

/** A property of the file @path, as inclmap_index_set() names them; NULL if it has none. */
const char *inclmap_index_get(inclmap_index *index, const char *path, const char *property);

/* ---- Finding includes as Doxygen does ---- */

/** One run of Doxygen's preprocessor: give it its inputs, then run it once. It runs no filter. */
typedef struct inclmap_preprocessor inclmap_preprocessor;

/**
 * Follow the Doxygen of @version, such as INCLMAP_RELEASE(1, 9, 4). @doxyfile must outlive the
 * preprocessor; NULL means that the settings are not known.
 */
inclmap_preprocessor *inclmap_preprocessor_new(const inclmap_doxyfile *doxyfile, unsigned version);
void inclmap_preprocessor_free(inclmap_preprocessor *preprocessor);

/** Add to PREDEFINED, and to INCLUDE_PATH. */
void inclmap_preprocessor_define(inclmap_preprocessor *preprocessor, const char *definition);
void inclmap_preprocessor_search(inclmap_preprocessor *preprocessor, const char *folder);

/** Add the input with the absolute @path. It holds @text or, if that is NULL, what the disk has. */
void inclmap_preprocessor_add(inclmap_preprocessor *preprocessor, const char *path,
                              const char *text);

/** The input that an include of @name, without its <> or "", leads to from @from; or NULL. */
const char *inclmap_preprocessor_find(inclmap_preprocessor *preprocessor, const char *from,
                                      const char *name);

/**
 * Add the inputs to @index, each with all its includes. One is INCLMAP_UNDRAWN if Doxygen passes
 * over it, INCLMAP_HELD if macros decide that, and INCLMAP_UNDECIDED if that is only a guess.
 */
bool inclmap_preprocessor_run(inclmap_preprocessor *preprocessor, inclmap_index *index,
                              char **error);
