#ifndef INCLMAP_ERROR_H
#define INCLMAP_ERROR_H

#include <stdbool.h>

#include <glib.h>

/* Store a message in *@error, unless @error is NULL. */
void set_error(char **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* `return fail(error, ...)`. A macro, so that static analysis sees the false. */
#define fail(...) (set_error(__VA_ARGS__), false)

#endif
