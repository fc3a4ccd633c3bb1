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

static char *written(inclmap_index *index, void (*write)(inclmap_index *index, FILE *stream))
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    write(index, stream);
    fclose(stream);
    return text;
}

static inclmap_index *read_back(const char *text)
{
    inclmap_index *index = inclmap_index_new();
    g_autofree char *error = NULL;
    if (!inclmap_index_parse_list(index, "list", text, strlen(text), &error))
        fail_msg("%s in:\n%s", error, text);
    return index;
}

static void lists_read_back(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 20000; round++) {
        inclmap_index *index = random_index(random);
        g_autofree char *text = written(index, inclmap_index_write_list);
        inclmap_index *copy = read_back(text);
        index_seal(copy);
        if (index->files->len != copy->files->len)
            fail_msg("other files in:\n%s", text);
        for (unsigned i = 0; i < index->files->len; i++)
            assert_same_file(index->files->pdata[i], copy->files->pdata[i]);
        inclmap_index_free(index);
        inclmap_index_free(copy);
    }
}

static void add_detail(inclmap_index *index, GRand *random)
{
    static const unsigned traits[] = {0, INCLUDE_RARE, INCLUDE_HELD, INCLUDE_FORCED,
                                      INCLUDE_UNDRAWN};
    for (unsigned line = 1; line < 8; line++) {
        g_autofree char *path = awkward_text(random), *name = awkward_text(random);
        File *target = g_rand_boolean(random) ? index_system_file(index, path, name, NULL)
                                              : index_file(index, path, NULL);
        File *from = index->nodes->pdata[g_rand_int(random) % index->nodes->len];
        target->size = g_rand_int_range(random, -1, 1000);
        Include include = {target, name, .flags = INCLUDE_ANGLE | traits[g_rand_int(random) % 5],
                           .line = line};
        assert_non_null(index_include(index, from->unresolved ? target : from, include, NULL));
    }
    for (int units = g_rand_int_range(random, 1, 4); units; units--) {
        unsigned ids[] = {g_rand_int(random) % index->lines->len,
                          g_rand_int(random) % index->lines->len};
        File *root = index->files->pdata[g_rand_int(random) % index->files->len];
        index_add_unit(index,
                       (IndexUnit){root, ids, g_rand_int(random) % 3, g_rand_boolean(random)});
    }
}

static void describe_file(inclmap_index *index, const File *file, GString *text)
{
    g_string_append_printf(text, "%s|%s|%d|%d\n", file->path, file_label(file), file->system,
                           (int)file->size);
    for (unsigned i = 0; file->lines && i < file->lines->len; i++) {
        const IncludeLine *line = file->lines->pdata[i];
        g_string_append_printf(text, "%s|%s|%d|%x|%u|%s|", line->spelling, line->to->path,
                               line->to->system, line->flags, line->line,
                               line->condition ? line->condition : "");
        for (size_t unit = 0; inclmap_index_unit(index, unit); unit++)
            g_string_append_c(text, inclmap_unit_takes(index, unit, line) ? 'y' : 'n');
    }
}

/* All that the answers depend on. */
static char *describe(inclmap_index *index)
{
    GString *text = g_string_new(NULL);
    for (size_t unit = 0; inclmap_index_unit(index, unit); unit++)
        g_string_append_printf(text, "%s|%d\n", inclmap_index_unit(index, unit),
                               unit < inclmap_index_unit_count(index));
    for (unsigned i = 0; i < index->files->len; i++)
        describe_file(index, index->files->pdata[i], text);
    for (unsigned i = 0; i < index->system_files->len; i++)
        describe_file(index, index->system_files->pdata[i], text);
    return g_string_free(text, false);
}

static void detailed_lists_read_back(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 2000; round++) {
        inclmap_index *index = random_index(random);
        add_detail(index, random);
        g_autofree char *text = written(index, inclmap_index_write_detail);
        inclmap_index *copy = read_back(text);
        g_autofree char *before = describe(index), *after = describe(copy);
        g_autofree char *again = written(copy, inclmap_index_write_detail);
        assert_string_equal(before, after);
        assert_string_equal(text, again);
        inclmap_index_free(index);
        inclmap_index_free(copy);
    }
}

static void properties_leave_the_index_sealed(void **state G_GNUC_UNUSED)
{
    inclmap_index *index = read_back("a/x.c\th.h\nb/x.c\th.h\n");
    index_seal(index);
    const File *header = index_lookup(index, "h.h"), *source = index_lookup(index, "b/x.c");
    unsigned count;
    assert_string_equal(file_unique_name(source, true), "b/x.c");
    assert_string_equal(file_neighbours(header, INCLMAP_INCLUDED_BY, &count)->file->path, "a/x.c");
    assert_true(inclmap_index_set(index, "a/x.c", "label", "z", NULL));
    assert_true(inclmap_index_set(index, "a/x.c", "link", "none", NULL));
    assert_true(index->sealed);
    assert_string_equal(file_unique_name(source, true), "x.c");
    assert_string_equal(file_neighbours(header, INCLMAP_INCLUDED_BY, &count)->file->path, "b/x.c");
    inclmap_index_free(index);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(lists_read_back),
                                       cmocka_unit_test(detailed_lists_read_back),
                                       cmocka_unit_test(properties_leave_the_index_sealed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
