/* The flags that matter to us in a compiler's command line. */
#ifndef INCLMAP_COMPILE_FLAGS_H
#define INCLMAP_COMPILE_FLAGS_H

#include "input/scan/scan.h"
#include "language.h"

enum { MAX_RESPONSE_MIB = 4 };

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

/* The flags among the compiler's @arguments, for a run in @folder. Equal sets are one. */
const GPtrArray *parse_flags(Scan *scan, const GPtrArray *arguments, const char *folder, bool msvc);

/*
 * Append the words of a command line to @words. Returns why not, for the caller to free, or NULL.
 */
char *split_words(const char *text, GPtrArray *words);

/* The language that @flags force, else @otherwise. */
Language flags_language(const GPtrArray *flags, Language otherwise);

#endif
