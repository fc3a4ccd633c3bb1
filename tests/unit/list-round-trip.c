/* Whatever an index holds, its list reads back as the same index. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "index/index.h"

static char *awkward_text(GRand *random)
{
    static const char *const pieces[] = {
        "a", "b.h", "/", " ", "\t",   "\n",      "\r",   "\\",       "\"",           "<",
        ">", "#",   "%", ",", "file", "escaped", "\xE9", "\xC2\xA0", "\xEF\xBB\xBF", "é",
        "=", "%41", ";"};
    GString *text = g_string_new(NULL);
    for (int count = g_rand_int_range(random, 1, 5); count; count--)
        g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    return g_string_free(text, false);
}

static inclmap_index *random_index(GRand *random)
{
    inclmap_index *index = inclmap_index_new();
    for (int row = g_rand_int_range(random, 1, 4); row; row--) {
        g_autofree char *from = awkward_text(random), *spelling = awkward_text(random);
        g_autofree char *to = awkward_text(random), *text = awkward_text(random);
        File *file = index_file(index, from, NULL);
        Include include = {.spelling = spelling, .flags = 1U << g_rand_int_range(random, 0, 2)};
        if (g_rand_boolean(random))
            include.file = index_file(index, to, NULL);
        else
            include.flags |= INCLUDE_MISSING;
        if (g_rand_boolean(random))
            include.condition = text;
        else
            assert_true(inclmap_index_set(index, from, "tooltip", text, NULL));
        if (g_rand_boolean(random))
            assert_true(index_include(index, file, include, NULL));
    }
    return index;
}

static void assert_same_file(const File *a, const File *b)
{
    assert_string_equal(a->path, b->path);
    assert_int_equal(g_strcmp0(a->tooltip, b->tooltip), 0);
    unsigned count, other_count;
    const Include *first = file_neighbours(a, INCLMAP_INCLUDES, &count);
    const Include *second = file_neighbours(b, INCLMAP_INCLUDES, &other_count);
    assert_int_equal(count, other_count);
    for (unsigned i = 0; i < count && i < other_count; i++) {
        assert_string_equal(first[i].spelling, second[i].spelling);
        assert_string_equal(first[i].file->path, second[i].file->path);
        assert_int_equal(first[i].file->unresolved, second[i].file->unresolved);
        assert_int_equal(first[i].flags, second[i].flags);
        assert_int_equal(g_strcmp0(first[i].condition, second[i].condition), 0);
    }
}

static void lists_read_back(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 20000; round++) {
        inclmap_index *index = random_index(random), *copy = inclmap_index_new();
        g_autofree char *text = NULL, *error = NULL;
        size_t size;
        FILE *stream = open_memstream(&text, &size);
        inclmap_index_write_list(index, stream);
        fclose(stream);
        if (!inclmap_index_parse_list(copy, "list", text, size, &error))
            fail_msg("%s in:\n%s", error, text);
        index_seal(copy);
        if (index->files->len != copy->files->len)
            fail_msg("other files in:\n%s", text);
        for (unsigned i = 0; i < index->files->len; i++)
            assert_same_file(index->files->pdata[i], copy->files->pdata[i]);
        inclmap_index_free(index);
        inclmap_index_free(copy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(lists_read_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
