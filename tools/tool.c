#include "tool.h"

#include <stdio.h>
#include <stdlib.h>

void report(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "inclmap: %s\n", g_strchomp(message));
}

int report_failure(char *error)
{
    report("%s", error);
    g_free(error);
    return EXIT_FAILURE;
}
