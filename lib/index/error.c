#include "error.h"

void set_error(char **error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    *error = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}
