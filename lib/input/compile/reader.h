/* What command.c, which goes through the words, shares with values.c, which acts on them. */
#ifndef INCLMAP_COMPILE_READER_H
#define INCLMAP_COMPILE_READER_H

#include "command.h"
#include "options.h"
#include "windows-kits.h"

typedef struct {
    Origin origin;
    Driver driver;
    const char *file;
    Syntax syntax;
    GPtrArray *words;      /* those still to read, the next one last */
    GPtrArray *host_words; /* those that nvcc hands on, in order */
    GPtrArray *flags;
    GPtrArray *late_flags; /* those that come after all others, wherever they were given */
    GPtrArray *forced;     /* the values of FLAG_FORCED, before generated files are replaced */
    unsigned macro_files;  /* how many of those, at the start, come from -imacros */
    const char *prefix, *sysroot;
    WindowsKits kits;
    unsigned response_files;
} Reader;

/* Make @words the next to be read. */
void push_words(Reader *reader, const GPtrArray *words);

/* Do what @option says with one @value. */
void use_value(Reader *reader, const Option *option, const char *value);

#endif
