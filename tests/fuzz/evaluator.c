/* A whole scan, of files that the input gives: a.cpp, b.h and c.h, with a \1 between them. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <glib.h>

#include "inclmap.h"

static const char *const names[] = {"a.cpp", "b.h", "c.h"};
static char *folder, *paths[G_N_ELEMENTS(names)];

static void remove_folder(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        unlink(paths[i]);
    rmdir(folder);
}

static void write_files(const char *text, size_t size)
{
    if (!folder) {
        folder = g_dir_make_tmp("inclmap-fuzz-XXXXXX", NULL);
        for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
            paths[i] = g_build_filename(folder, names[i], NULL);
        atexit(remove_folder);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        const char *end = memchr(text, 1, size);
        size_t length = end ? (size_t)(end - text) : size;
        unlink(paths[i]);
        g_assert_true(g_file_set_contents_full(paths[i], text, (gssize)length,
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        text += length + (end != NULL);
        size -= length + (end != NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Without a slash, no include can name a file outside the folder. */
    g_autofree char *text = g_malloc0(size + 1);
    for (size_t i = 0; i < size; i++) {
        bool divides = i && data[i - 1] == ' ' && i + 1 < size && data[i + 1] == ' ';
        text[i] = (char)((data[i] == '/' && !divides) || data[i] == '\\' ? '?' : data[i]);
    }
    write_files(text, size);
    inclmap_index *index = inclmap_index_new();
    inclmap_scan *scan = inclmap_scan_new();
    g_autofree char *error = NULL;
    inclmap_scan_add_input(scan, folder);
    inclmap_scan_set(scan, "compiler", "none", NULL);
    inclmap_scan_set(scan, "all-branches", size % 2 ? "yes" : "no", NULL);
    if (inclmap_scan_run(scan, index, &error))
        g_assert_true(inclmap_index_file_count(index) == G_N_ELEMENTS(names));
    else
        g_assert_true(error && *error);
    inclmap_scan_free(scan);
    inclmap_index_free(index);
    return 0;
}
