/* Finding the real dot without finding ourselves. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "call.h"

/*
 * Lists the programs already tried, for when one of them turns out to be us in a wrapper or a copy.
 */
#define TRIED "INCLMAP_DOT_TRIED"

static bool is_this_program(const char *path)
{
    struct stat other, self;
    return stat(path, &other) == 0 && stat("/proc/self/exe", &self) == 0 &&
           other.st_dev == self.st_dev && other.st_ino == self.st_ino;
}

/* The dot of the Graphviz we draw with comes first: a picture and its map must come from one. */
char *find_real_dot(char **error)
{
    const char *path = g_getenv("PATH"), *chosen = g_getenv("INCLMAP_DOT"),
               *tried = g_getenv(TRIED);
    g_autofree char *search = g_strconcat(GRAPHVIZ_BINDIR ":", path, NULL);
    g_auto(GStrv) folders = g_strsplit(search, ":", 0);
    for (int i = chosen && *chosen ? -1 : 0; i < 0 || folders[i]; i++) {
        g_autofree char *program =
            i < 0 ? g_strdup(chosen)
                  : g_build_filename(*folders[i] ? folders[i] : ".", "dot", NULL);
        g_autofree char *mark = g_strdup_printf("<%s>", program);
        if (!g_file_test(program, G_FILE_TEST_IS_REGULAR) || access(program, X_OK) != 0 ||
            is_this_program(program) || (tried && strstr(tried, mark)))
            continue;
        g_autofree char *marks = g_strconcat(mark, tried, NULL);
        g_setenv(TRIED, marks, true);
        return g_steal_pointer(&program);
    }
    *error = g_strdup("cannot find Graphviz's dot; name it in INCLMAP_DOT");
    return NULL;
}
