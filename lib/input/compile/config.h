/* From flags to a search path and the macros that a unit starts with. */
#ifndef INCLMAP_COMPILE_CONFIG_H
#define INCLMAP_COMPILE_CONFIG_H

#include "compiler.h"
#include "input/scan/paths.h"
#include "language.h"

typedef struct {
    GPtrArray *folders; /* real: those for "" only, then -I, then the system's */
    unsigned first_angle, first_system;
    const Compiler *compiler;
    GPtrArray *frameworks; /* real: folders in which A/b.h is A.framework/Headers/b.h; tried last */
    bool cxx;
    bool ignore_case; /* a name that is not found as written may be there in another case */
    bool not_beside;  /* "" does not look in the including file's folder */
    bool guesses;     /* what the compiler would not find is looked for among the project's files */
} Search;

/* A file that the command line includes. */
typedef struct {
    Place place;         /* without a source, the search path is still to be tried */
    const char *operand; /* with its <> or "" */
    bool implied;        /* the unit reads it, but no flag of its own says so: it is not drawn */
} Forced;

/* All that a unit is compiled with. */
typedef struct {
    Compiler *compiler;
    const Search *search;
    GPtrArray *macros; /* the FLAG_DEFINE and FLAG_UNDEFINE flags, in order */
    GArray *forced;    /* Forced, in order */
} Config;

const Config *config_for(Scan *scan, Language language, const GPtrArray *flags, bool guesses);
void config_free(void *data);
void search_free(void *search);

#endif
