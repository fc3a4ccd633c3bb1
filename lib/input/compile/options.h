/* The options of GCC, Clang, MSVC and nvcc that bear on searches or macros, in each spelling. */
#ifndef INCLMAP_COMPILE_OPTIONS_H
#define INCLMAP_COMPILE_OPTIONS_H

#include "flags.h"

typedef enum { SYNTAX_GNU, SYNTAX_MSVC, SYNTAX_NVCC } Syntax;

/* What is done with an option's value. */
typedef enum {
    USE_NOTHING,
    USE_TEXT,      /* it becomes a flag of the option's kind */
    USE_FOLDER,    /* the same, as a path; `=` or $SYSROOT may stand for the system root */
    USE_PREFIXED,  /* the same, after the latest -iprefix */
    USE_SYSROOTED, /* the same, after the system root */
    USE_TOOLS,     /* the same, for the folder `include` in it */
    USE_VARIABLE,  /* the same, for each folder in the environment variable of that name */
    USE_INCLUDE,   /* a file to read first */
    USE_MACROS,    /* the same, before all of those */
    USE_RESPONSE,  /* a file with more options */
    USE_CONFIG,    /* the same, but the compiler may have it among its own files */
    USE_PREFIX,
    USE_SYSROOT,
    USE_GCC_TOOLCHAIN,
    USE_WINDOWS_KIT,
    USE_SWITCH, /* NAME=VALUE is looked up as an option without a value */
    USE_OUTPUT,
    USE_WORKING_FOLDER,
    USE_STANDARD,
    USE_CODE_PAGE, /* an encoding, or a dot and the number of one */
    USE_APPLE_ARCH,
    USE_GPU,
    USE_HOST_OPTION,
    USE_HOST_COMPILER,
    USE_UNSUPPORTED
} Use;

/* An option with a value: joined to it, or as the next word. */
typedef struct {
    const char *name;
    Use use;
    FlagKind kind;
    bool list; /* commas part several values */
} Option;

/* The option that @word starts with, or NULL. *@value is NULL if it is the next word. */
const Option *find_option(Syntax syntax, const char *word, const char **value);

/* If @word is an option without a value that means something to us, add that to @flags. */
bool add_switch(GPtrArray *flags, Syntax syntax, const char *word);

/* Whether clang-cl shares the option @word with Clang. */
bool is_shared_with_clang(const char *word);

#endif
