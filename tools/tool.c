#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

bool switched_on(const char *name)
{
    const char *value = g_getenv(name);
    return value && *value && !g_str_equal(value, "0");
}

char *installed_path(const char *path)
{
    static const char *const homes[] = {BINDIR, PKGLIBEXECDIR};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : "");
    for (size_t i = 0; i < G_N_ELEMENTS(homes); i++)
        if (g_str_has_suffix(folder, homes[i]))
            return g_strdup_printf("%.*s%s", (int)(strlen(folder) - strlen(homes[i])), folder,
                                   path);
    return g_strdup(path);
}
