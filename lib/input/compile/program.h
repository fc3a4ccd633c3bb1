/* Finding and running the compilers that we ask. */
#ifndef INCLMAP_COMPILE_PROGRAM_H
#define INCLMAP_COMPILE_PROGRAM_H

#include "input/scan/scan.h"

/*
 * The path of the installed program @name, or NULL. The caller frees it. Relative folders in PATH
 * do not count, since the project that is being scanned may be the working folder.
 */
char *find_program(const char *name);

/* The words of the setting `compiler`; NULL if it is not set, or `none`, or after scan_fail(). */
GPtrArray *named_compiler(Scan *scan);

/*
 * Run @command with @options on a file that holds @text. *@log is always set, and *@out whenever
 * it could run.
 */
bool run_on_text(const GPtrArray *command, const char *const *options, const char *text, char **out,
                 char **log);

#endif
