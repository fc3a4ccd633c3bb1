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
    bool cxx;
    bool guesses; /* what the compiler would not find is looked for among the project's files */
} Search;

/* A file that the command line includes. */
typedef struct {
    Place place;
    const char *name; /* as the option gives it */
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
