#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base.h"

static char *read_all(int file, unsigned limit_mib, GString *text)
{
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        return g_strdup(g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return g_strdup("not a regular file");
    if (status.st_size > (off_t)limit_mib << 20)
        return g_strdup_printf("larger than the limit of %u MiB", limit_mib);
    size_t size = (size_t)status.st_size, done = 0;
    /* A GString would round up, to as much as twice the size. */
    if (size >= text->allocated_len) {
        g_free(text->str);
        text->str = g_malloc(text->allocated_len = size + 1);
    }
    ssize_t got = 1;
    while (done < size && (got = read(file, text->str + done, size - done)) > 0)
        done += (size_t)got;
    text->str[text->len = done] = '\0';
    return got < 0 ? g_strdup(g_strerror(errno)) : NULL;
}

static bool convert(GString *text, const char *charset)
{
    size_t size;
    g_autofree char *converted =
        g_convert(text->str, (gssize)text->len, "UTF-8", charset, NULL, &size, NULL);
    if (converted)
        g_string_append_len(g_string_truncate(text, 0), converted, (gssize)size);
    return converted;
}

char *load_text(const char *path, unsigned limit_mib, const char *charset, GString *text,
                size_t *size)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    char *cause = read_all(file, limit_mib, text);
    if (file >= 0)
        close(file);
    if (cause)
        return cause;
    *size = text->len;
    if (strncmp(text->str, "\xEF\xBB\xBF", 3) == 0) {
        memset(text->str, ' ', 3);
        return NULL;
    }
    if (strncmp(text->str, "\xFF\xFE", 2) == 0 || strncmp(text->str, "\xFE\xFF", 2) == 0)
        return convert(text, "UTF-16") ? NULL : g_strdup("starts like UTF-16 but is not");
    return !charset || convert(text, charset) ? NULL : g_strdup_printf("not %s text", charset);
}

char *read_text(Scan *scan, const char *path, unsigned limit_mib, size_t *size)
{
    GString *text = g_string_new(NULL);
    g_autofree char *cause = load_text(path, limit_mib, NULL, text, size);
    if (cause)
        scan_fail(scan, "%s: %s", path_name(scan, path), cause);
    *size = text->len;
    return g_string_free(text, cause != NULL);
}
