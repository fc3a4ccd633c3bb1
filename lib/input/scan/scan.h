/*
 * The scanner from inside.
 *
 *     walk, database -> units -> plain or unit -> edges on directives -> report -> index
 *
 * A file is lexed once, as a Source. What its includes lead to depends on where it was found and
 * on the search path, which together make an Instance. Which of them count depends on the macros,
 * and so is worked out for each unit, unless no file that the unit reaches has such an include.
 */
#ifndef INCLMAP_SCAN_SCAN_H
#define INCLMAP_SCAN_SCAN_H

#include "condition.h"
#include "index/index.h"

enum { MAX_SOURCE_MIB = 256, MAX_DATABASE_MIB = 2048, MAX_RESPONSE_MIB = 4 };

typedef struct inclmap_scan Scan;
typedef struct Instance Instance;

typedef enum { LANG_NONE, LANG_C, LANG_CXX, LANG_OBJC, LANG_OBJCXX, LANG_ANY } Language;

static inline bool is_cxx(Language language)
{
    return language == LANG_CXX || language == LANG_OBJCXX;
}

/* One real file. */
typedef struct {
    const char *path;           /* absolute, without symbolic links */
    const char *alias;          /* the path by which a walk met it, or NULL */
    bool own;                   /* it was named, or lies in an input folder */
    bool input;                 /* it is a node even if nothing includes it */
    bool as_project, as_system; /* how searches have found it */
    bool loaded, outlined;
    Lexed lexed;
    Symbol *guard; /* the macro of an #ifndef around all its directives, or NULL */
    Symbol *once;  /* stands for its #pragma once */

    bool plain;        /* no include of it depends on a macro; set by source_outline() */
    bool reached;      /* by a translation unit */
    unsigned last_run; /* the latest Scan.runs in which it was entered */
    File *node;
    enum { UNSEEN, ON_PATH, DONE } mark; /* for the search for endless cycles */
} Source;

/* A file as a path leads to it. Through a symbolic link, its neighbours are the link's. */
typedef struct {
    Source *source;     /* NULL if there is no such file */
    const char *folder; /* real, and held once */
} Place;

typedef enum {
    FOUND_FILE,
    FOUND_SYSTEM, /* a system header, or a standard name */
    FOUND_NOTHING,
    FOUND_SEVERAL,
    FOUND_NO_NAME /* its macro does not expand to a header name */
} Outcome;

typedef struct {
    Instance *instance; /* the file to read, or NULL */
    Outcome outcome;
    bool known;
} Target;

typedef enum { SEEN_INACTIVE, SEEN_UNDECIDED, SEEN_ACTIVE } Seen;

/* One result of an include directive. */
typedef struct Edge {
    const char *operand; /* with its <> or "" */
    Source *to;          /* for FOUND_FILE */
    Outcome outcome;
    Seen seen;
    struct Edge *next;
} Edge;

/* What a compiler says about itself, for one language and set of options. */
typedef struct {
    GPtrArray *command;  /* empty if there is no compiler */
    GPtrArray *folders;  /* its system folders, real */
    GArray *builtins;    /* Read */
    GHashTable *answers; /* a question to its uint64_t, or to NULL if it got none */
    GHashTable *open;    /* questions not yet put */
} Compiler;

typedef struct {
    GPtrArray *folders; /* real: those for "" only, then -I, then the system's */
    unsigned first_angle, first_system;
    const Compiler *compiler;
    bool cxx;
    bool guesses; /* what the compiler would not find is looked for among the project's files */
} Search;

struct Instance {
    Place place;
    const Search *search;
    int next;    /* where #include_next goes on in the search; -1 if that is like #include */
    bool system; /* it counts only for its macros */

    Target *targets; /* by Directive.ordinal; use instance_target() */
    unsigned walk;   /* the latest Scan.runs in which a walk without macros met it */
    bool settled;    /* it and all below it have their edges, whatever the macros */
    bool spread;     /* its inactive includes have their edges */
    bool open;       /* it is being evaluated, since open_state */
    uint64_t open_state;
    uint64_t idle_state; /* a state that evaluating it was seen to leave as it is */
};

/* Compiler flags are kept as strings, each with one of these before its value. */
typedef enum {
    FLAG_QUOTE = 'q',
    FLAG_ANGLE = 'I',
    FLAG_SYSTEM = 's',
    FLAG_AFTER = 'a',
    FLAG_DEFINE = 'D',
    FLAG_UNDEFINE = 'U',
    FLAG_FORCED = 'i',
    FLAG_LANGUAGE = 'x',
    FLAG_DIALECT = 'c' /* an option that changes what the compiler says about itself */
} FlagKind;

/* All that a unit is compiled with. */
typedef struct {
    Compiler *compiler;
    const Search *search;
    GArray *macros;    /* Read: -D and -U */
    GPtrArray *forced; /* Instance: -include */
} Config;

typedef struct {
    Place place;
    Language language;
    bool header;
    const GPtrArray *flags; /* from a database, or NULL */
    bool guesses;           /* no database lists it */
    const Config *config;   /* once it has been scanned */
} Unit;

struct inclmap_scan {
    /* Settings. */
    GPtrArray *inputs, *arguments, *excludes, *skipped;
    char *base, *compiler;
    bool all_branches, strict;
    struct {
        bool used, flat, ignore_case, no_links;
        char *folder;
        GPtrArray *patterns, *excludes;
    } doxygen;

    bool ran;
    char *error; /* the first; it ends the scan */
    GPtrArray *warnings;

    GStringChunk *strings;
    Macros *macros;
    Expander *expander;
    GHashTable *folders, *places, *sources; /* by path */
    GHashTable *namesakes;                  /* a base name to the project's paths that end in it */
    GHashTable *modules;                    /* a name to the Sources that declare it */
    GHashTable *flag_sets, *compilers, *searches, *configs, *instances;
    const GPtrArray *flags; /* from the arguments */
    GArray *units;
    bool misjudged; /* a system header has turned out to be the project's */
    unsigned runs;
    size_t directive_count;
};

#define scan_new0(scan, type, count) ((type *)macros_keep((scan)->macros, g_new0(type, count)))

/* ---- scan.c ---- */

/* Keep the first error. Returns false. */
bool scan_fail(Scan *scan, const char *format, ...) G_GNUC_PRINTF(2, 3);
void scan_warn(Scan *scan, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Leave out the file or folder @path, which is no glob. */
void scan_exclude_path(Scan *scan, const char *path);

/* ---- paths.c ---- */

/* Whether the absolute @path is @folder or lies below it. */
bool path_is_within(const char *path, const char *folder);

/* The length of the deepest folder that the absolute @a and @b are both within; 0 for `/`. */
size_t shared_length(const char *a, const char *b);

/* What the absolute @path is called in the index and in messages. */
const char *path_name(Scan *scan, const char *path);
const char *source_name(Scan *scan, const Source *source);

/* The real path of the folder @path, held once; NULL if it is none. */
const char *find_folder(Scan *scan, const char *path);

/* The regular file at @name, which starts from @folder unless it is absolute. */
Place find_place(Scan *scan, const char *folder, const char *name);

/* The language that a file's name implies: LANG_ANY for `.h`, LANG_NONE for no source file. */
Language language_of(const char *path, bool *header);

/* ---- source.c ---- */

/* A regular file's text, as UTF-8 if it has a byte order mark. NULL after scan_fail(). */
char *read_text(Scan *scan, const char *path, unsigned limit_mib, size_t *size);

/* Lex @source, if that is still to do. */
void source_load(Scan *scan, Source *source);

/* Also work out what holds for it in any unit: `reach`, `plain`, its macros and its module. */
void source_outline(Scan *scan, Source *source);

/* ---- standard.c ---- */

bool is_standard_header(const char *name);

/* ---- flags.c ---- */

/* The flags among the compiler's @arguments, for a run in @folder. Equal sets are one. */
const GPtrArray *parse_flags(Scan *scan, const GPtrArray *arguments, const char *folder, bool msvc);

/*
 * Append the words of a command line to @words. Returns why not, for the caller to free, or NULL.
 */
char *split_words(const char *text, GPtrArray *words);

/* The language that @flags force, else @otherwise. */
Language flags_language(const GPtrArray *flags, Language otherwise);

/* ---- database.c, walk.c: these add to Scan.units ---- */

void read_database(Scan *scan, const char *path);
void walk_input(Scan *scan, const char *path);

/* Whether the settings leave out the file or folder at the absolute @path. */
bool is_excluded(Scan *scan, const char *path);

/* ---- compiler.c ---- */

Compiler *compiler_for(Scan *scan, bool cxx, const GPtrArray *flags);
void compiler_free(void *data);

/* Put the open questions. Returns whether there were any. */
bool compiler_answer(Compiler *compiler);

/* ---- config.c ---- */

const Config *config_for(Scan *scan, Language language, const GPtrArray *flags, bool guesses);
void config_free(void *data);
void search_free(void *search);

/* ---- search.c ---- */

GHashTable *instances_new(void);

/* A file that no search found: a unit, or a forced include. */
Instance *instance_of(Scan *scan, const Search *search, Place place);

/* Where @header, with its <> or "", leads from @from. */
Target find_header(Scan *scan, const Instance *from, const char *header, bool next);

/* Where an include of @from that is not computed leads. */
Target instance_target(Scan *scan, Instance *from, const Directive *include);

/* Note that @include of @from, as @operand, led to @target. */
void record_edge(Scan *scan, const Instance *from, Directive *include, const char *operand,
                 Target target, Seen seen);

/* ---- plain.c ---- */

/* Give @root and all below it their edges, if no macro can change them. */
bool settle_plain(Scan *scan, Instance *root, bool reaches);

/* Give the includes below @root their edges, in whichever branch they are. */
void spread_branches(Scan *scan, Instance *root);

/* Record an edge for each header name that the macro in `#include MACRO` is ever defined as. */
bool record_alternatives(Scan *scan, Instance *from, Directive *include, Seen seen);

/* ---- unit.c ---- */

/* Preprocess @root. With @reaches, the files it enters count as reached. */
void evaluate_unit(Scan *scan, const Config *config, Instance *root, bool reaches);

/* ---- schedule.c, report.c, diagnose.c ---- */

/* Give every include of every unit its edges. */
void scan_units(Scan *scan);

/* Add the nodes and edges to @index. Returns the Sources that have includes there, in order. */
GPtrArray *fill_index(Scan *scan, inclmap_index *index);

/* Whether @edge of @include is part of the result. */
bool edge_counts(const Directive *include, const Edge *edge);

/* Warn about what is wrong with the includes of @sources. */
void diagnose(Scan *scan, const GPtrArray *sources);

#endif
