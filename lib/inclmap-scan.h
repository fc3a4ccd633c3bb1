/* A part of inclmap.h. */

/* ---- Scanning sources ---- */

/** One scan of C, C++ and Objective-C sources: give it inputs and settings, then run it. */
typedef struct inclmap_scan inclmap_scan;

inclmap_scan *inclmap_scan_new(void);
void inclmap_scan_free(inclmap_scan *scan);

/** Whether the name @path is that of a source file, a database (`*.json`) or compile_flags.txt. */
bool inclmap_scan_accepts(const char *path);

/**
 * Add a folder, a source file, a compilation database or a compile_flags.txt. Their order makes no
 * difference. Unless a database is added, a folder is scanned with the one at its top.
 */
void inclmap_scan_add_input(inclmap_scan *scan, const char *path);

/**
 * Add one word of a compiler's command line, such as `-Iinclude`, `-DNDEBUG` or `@flags.rsp`, for
 * every unit. Words that have no bearing on includes are ignored.
 */
void inclmap_scan_add_argument(inclmap_scan *scan, const char *argument);

/**
 * Change a setting:
 *
 *   base          the folder that paths are relative to
 *   compiler      the command to ask for built-in macros and system folders, or `none`;
 *                 by default one like that of each database entry, or else `cc` or `c++`
 *   path-map      OLD=NEW: what a database has below the folder OLD is now below NEW; repeatable
 *   exclude       a glob for files and folders to leave out; repeatable
 *   skip          a folder that walks do not enter, such as the output folder; repeatable
 *   all-branches  `yes`: keep the includes of every branch, each with its condition
 *   strict        `yes`: fail on missing or ambiguous includes
 */
bool inclmap_scan_set(inclmap_scan *scan, const char *name, const char *value, char **error);

/**
 * Take the files that Doxygen would, and its INCLUDE_PATH and PREDEFINED. INPUT is used unless
 * inputs have been added already. Headers outside those files get no page.
 */
void inclmap_scan_use_doxyfile(inclmap_scan *scan, const inclmap_doxyfile *doxyfile);

/** Scan into @index, once. After a failure @index may hold part of the result. */
bool inclmap_scan_run(inclmap_scan *scan, inclmap_index *index, char **error);

/** After the run: the absolute folder that the paths are relative to. */
const char *inclmap_scan_base(const inclmap_scan *scan);

/** After the run: its warnings, one line each; NULL past the last. */
const char *inclmap_scan_warning(const inclmap_scan *scan, size_t position);
