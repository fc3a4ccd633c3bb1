#include "program.h"

#include <string.h>
#include <unistd.h>

#include "words.h"

char *find_program(const char *name)
{
    g_auto(GStrv) folders =
        g_strsplit(g_getenv("PATH") ? g_getenv("PATH") : "/usr/bin:/bin", ":", -1);
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, name, NULL);
        if (**folder == '/' && access(path, X_OK) == 0 && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

GPtrArray *named_compiler(Scan *scan)
{
    if (!scan->compiler || g_str_equal(scan->compiler, "none"))
        return NULL;
    g_autoptr(GPtrArray) command = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *cause = split_words(scan->compiler, false, command);
    if (!cause && command->len)
        return g_steal_pointer(&command);
    scan_fail(scan, "compiler %s: %s", scan->compiler, cause ? cause : "no program is named");
    return NULL;
}

bool run_on_text(const GPtrArray *command, const char *const *options, const char *text, char **out,
                 char **log)
{
    g_autofree char *input = NULL;
    g_autoptr(GError) error = NULL;
    int file = g_file_open_tmp("inclmap-XXXXXX", &input, &error), status = 1;
    if (file < 0) {
        *log = g_strdup(error->message);
        return false;
    }
    bool written = write(file, text, strlen(text)) == (ssize_t)strlen(text);
    close(file);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_ptr_array_extend(words, (GPtrArray *)command, NULL, NULL);
    for (; *options; options++)
        g_ptr_array_add(words, (char *)*options);
    g_ptr_array_add(words, input);
    g_ptr_array_add(words, NULL);
    /* With either of these set, the compiler would write a dependency file. */
    g_auto(GStrv) environment = g_environ_unsetenv(
        g_environ_unsetenv(g_environ_setenv(g_get_environ(), "LC_ALL", "C", true),
                           "DEPENDENCIES_OUTPUT"),
        "SUNPRO_DEPENDENCIES");
    /* With descriptors left alone, GLib need not fork, which is slow once a scan has grown. */
    GSpawnFlags how = G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
    if (!written)
        *log = g_strdup_printf("cannot write %s", input);
    else if (!g_spawn_sync(NULL, (char **)words->pdata, environment, how, NULL, NULL, out, log,
                           &status, &error))
        *log = g_strdup(error->message);
    unlink(input);
    return status == 0;
}
