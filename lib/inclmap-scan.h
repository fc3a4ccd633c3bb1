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
 *   detail        `no`: leave out units, system headers and conditions that held, which is faster
 *                 and gives the same graphs
 *   files-only    `yes`: add the input files to the index, and read none
 *   jobs          how many threads to use; by default one for each core. All have ended when
 *                 inclmap_scan_run() returns, and the result does not depend on their number.
 */
bool inclmap_scan_set(inclmap_scan *scan, const char *name, const char *value, char **error);

/**
 * Told often, on the thread that runs the scan, that @done of @total @things are finished. Those
 * are `files`, then `units`, then `headers`; the last two may come again.
 */
typedef void inclmap_scan_progress(void *data, const char *things, size_t done, size_t total);
void inclmap_scan_set_progress(inclmap_scan *scan, inclmap_scan_progress *progress, void *data);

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
