/* What every part of the programs uses. */
#ifndef INCLMAP_TOOL_H
#define INCLMAP_TOOL_H

#include <stdbool.h>

#include <glib.h>

enum { EXIT_USAGE = 2 };

/* `return fail(error, ...)`: store a message for the caller to report and free. */
#define fail(error, ...) (*(error) = g_strdup_printf(__VA_ARGS__), false)

/* Print `inclmap: MESSAGE` on standard error. */
void report(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Report @error, free it and return EXIT_FAILURE. */
int report_failure(char *error);

/* Whether the environment variable @name is set to something other than 0 or nothing. */
bool switched_on(const char *name);

/* Where the configured @path is: below a DESTDIR stage if this program is, else as it stands. */
char *installed_path(const char *path);

#endif
