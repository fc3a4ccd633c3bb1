/* The flags that matter to us in a compiler's command line. */
#ifndef INCLMAP_COMPILE_FLAGS_H
#define INCLMAP_COMPILE_FLAGS_H

#include "input/scan/scan.h"
#include "language.h"

/* Flags are kept as strings, each with one of these before its value. Paths are absolute. */
typedef enum {
    FLAG_QUOTE = 'q',
    FLAG_ANGLE = 'I',
    FLAG_SYSTEM = 's',
    FLAG_AFTER = 'a',
    FLAG_FRAMEWORKS = 'F',
    FLAG_DEFINE = 'D',
    FLAG_UNDEFINE = 'U',
    FLAG_FORCED = 'i',  /* a path, a name to search for, or a <name> */
    FLAG_IMPLIED = 'j', /* the same, for Forced.implied */
    FLAG_LANGUAGE = 'x',
    FLAG_CHARSET = 'e',
    FLAG_GPU = 'g',     /* a value of __CUDA_ARCH__ */
    FLAG_TRAIT = 'r',   /* one of the TRAIT_ names */
    FLAG_FAMILY = 'f',  /* a Family, as a digit */
    FLAG_PROGRAM = 'p', /* the name of a compiler of FAMILY_UNKNOWN */
    FLAG_VERSION = 'v',
    FLAG_TARGET = 't',
    FLAG_DIALECT = 'c' /* an option, in GCC's spelling, that changes what a compiler predefines */
} FlagKind;

#define TRAIT_ANY_CASE "any-case"
#define TRAIT_NOT_BESIDE "not-beside"
#define TRAIT_INCOMPLETE "incomplete"     /* a response file is gone */
#define TRAIT_GIVEN_TARGET "given-target" /* by an option */
#define TRAIT_GUESSED_TARGET "guessed-target"
#define TRAIT_TRUE_CPLUSPLUS "true-cplusplus" /* cl's /Zc:__cplusplus */

/* Of one command. Time would grow with the square of these. */
enum { MAX_FORCED = 1000, MAX_DIALECT = 200 };

/* A set to add to, and then to give to flags_keep(). */
GPtrArray *flags_new(void);
GPtrArray *flags_copy(const GPtrArray *flags);

void flags_add(GPtrArray *flags, FlagKind kind, const char *value);

/* Takes @flags, and returns the one set that is equal to them. It lasts as long as the scan. */
const GPtrArray *flags_keep(Scan *scan, GPtrArray *flags);

/* The value of the last flag of @kind, or NULL. */
const char *flags_last(const GPtrArray *flags, FlagKind kind);

unsigned flags_count(const GPtrArray *flags, FlagKind kind);
bool flags_have(const GPtrArray *flags, FlagKind kind, const char *value);

/* The language that @flags force, else @otherwise. */
Language flags_language(const GPtrArray *flags, Language otherwise);

#endif
