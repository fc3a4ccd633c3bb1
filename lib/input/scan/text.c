#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base.h"

/* Returns NULL, or why not. */
static const char *read_all(int file, unsigned limit_mib, char **text, size_t *size)
{
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        return g_strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "not a regular file";
    if (status.st_size > (off_t)limit_mib << 20)
        return "";
    *text = g_malloc((size_t)status.st_size + 1);
    *size = 0;
    for (ssize_t got = 1; got && *size < (size_t)status.st_size; *size += (size_t)got)
        if ((got = read(file, *text + *size, (size_t)status.st_size - *size)) < 0)
            return g_strerror(errno);
    (*text)[*size] = '\0';
    return NULL;
}

char *read_text(Scan *scan, const char *path, unsigned limit_mib, size_t *size)
{
    g_autofree char *text = NULL;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const char *cause = read_all(file, limit_mib, &text, size);
    if (file >= 0)
        close(file);
    if (cause && *cause)
        scan_fail(scan, "%s: %s", path_name(scan, path), cause);
    else if (cause)
        scan_fail(scan, "%s: larger than the limit of %u MiB", path_name(scan, path), limit_mib);
    if (cause || !text)
        return NULL;
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
        memset(text, ' ', 3);
    if (strncmp(text, "\xFF\xFE", 2) != 0 && strncmp(text, "\xFE\xFF", 2) != 0)
        return g_steal_pointer(&text);
    char *converted = g_convert(text, (gssize)*size, "UTF-8", "UTF-16", NULL, size, NULL);
    if (!converted)
        scan_fail(scan, "%s: starts like UTF-16 but is not", path_name(scan, path));
    return converted;
}
