/* The files of one run of Doxygen's preprocessor, and where an include leads among them. */
#ifndef INCLMAP_DOXYGEN_FILES_H
#define INCLMAP_DOXYGEN_FILES_H

#include "inclmap.h"
#include "input/scan/lex.h"

typedef struct {
    const char *path; /* absolute */
    char *text;       /* what the caller gave for it, until it is loaded */
    bool input;

    /* Set by files_load(). */
    bool loaded;
    Lexed lexed;
    GArray *marks; /* SectionMark */

    /* Doxygen reads a header once, and from then on copies the macros that it left. */
    enum { HEADER_UNREAD, HEADER_OPEN, HEADER_READ } state;
    GPtrArray *macros, *includes; /* Macro; InputFile */
    unsigned visit;
} InputFile;

typedef struct {
    const inclmap_doxyfile *doxyfile; /* or NULL */
    unsigned version;
    GStringChunk *strings;
    GPtrArray *inputs;   /* InputFile, in the order of their adding */
    GHashTable *by_path; /* to InputFile, or to NULL where there is no file */
    GHashTable *by_name; /* a base name to a GPtrArray of the inputs that have it */
    GPtrArray *include_path;
} Files;

Files *files_new(const inclmap_doxyfile *doxyfile, unsigned version);
void files_free(Files *files);

/* Add an input. With @text, it need not be on the disk. */
void files_add(Files *files, const char *path, const char *text);

/* Lex @file, if that is still to do. One that cannot be read is empty. */
void files_load(Files *files, InputFile *file);

typedef struct {
    InputFile *meant;  /* the file that a search finds, an input or not; or NULL */
    InputFile *linked; /* the input that stands for it in graphs, or NULL */
    InputFile *read;   /* the file that gives it its macros, or NULL */
} Found;

/* Where the include of @name, which has no <> or "", leads from @from. */
Found files_find(Files *files, const InputFile *from, const char *name, bool quoted);

#endif
