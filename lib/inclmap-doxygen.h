/* ---- Doxygen's files ---- */

typedef struct inclmap_doxyfile inclmap_doxyfile;

/** Read a Doxyfile, with its @INCLUDE, += and $(VAR). */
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
