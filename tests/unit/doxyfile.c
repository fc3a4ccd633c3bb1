/* The syntax of a Doxyfile, where its paths start, and tooltips. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>
#include <ftw.h>
#include <glib/gstdio.h>

#include "doxygen/doxyfile.h"

static int enter_scratch(void **state)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    *state = realpath(folder, NULL);
    return g_chdir(folder);
}

static int remove_one(const char *path, const struct stat *status G_GNUC_UNUSED,
                      int kind G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    return g_remove(path);
}

static int leave_scratch(void **state)
{
    g_autofree char *folder = *state;
    return g_chdir("/") || nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

static void save(const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

static inclmap_doxyfile *read_text(const char *path, const char *text)
{
    save(path, text);
    inclmap_doxyfile *doxyfile = inclmap_doxyfile_read(path, NULL);
    assert_non_null(doxyfile);
    return doxyfile;
}

static void check_words(const char *text, const char *name, const char *expected)
{
    g_autoptr(inclmap_doxyfile) doxyfile = read_text("Doxyfile", text);
    g_autofree char *words = g_strjoinv("|", (char **)inclmap_doxyfile_values(doxyfile, name));
    assert_string_equal(words, expected);
}

static void lists(void **state G_GNUC_UNUSED)
{
    g_setenv("TWO_WORDS", "p q", true);
    save("conf/more", "INPUT += included\n");
    static const char *const cases[][2] = {
        {"INPUT=a b,c\t\"d e\" \"\"", "a|b|c|d e"},
        {"INPUT = a\nINPUT = b\n  INPUT += c", "b|c"},
        {"INPUT = a \\  \r\n  b\\\n c \\", "a|b|c"},
        {"\xEF\xBB\xBFINPUT = a\rINPUT += b\r", "a|b"},
        {"# INPUT = no \\\nINPUT = a # b\nINPUT += \"#c\"", "a|#c"},
        {"INPUT = \"a\\\"b\" c\\d", "a\"b|c\\d"},
        {"INPUT = $(TWO_WORDS) \"$(TWO_WORDS)/x\" $(UNSET_WORD) $(", "p|q|p q/x|$("},
        {"INPUT = a\n@INCLUDE_PATH = none conf\n@INCLUDE = more\nINPUT += z", "a|included|z"},
        {"stray words\nINPUT = a\nINPUT =", ""},
        {"DOXYFILE_ENCODING = ISO-8859-1\nINPUT = caf\xE9", "café"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        check_words(cases[i][0], "INPUT", cases[i][1]);
    check_words("PREDEFINED = F(a,b)=a \"G=1 + 2\"", "PREDEFINED", "F(a,b)=a|G=1 + 2");
}

static void strings_and_switches(void **state G_GNUC_UNUSED)
{
    g_autoptr(inclmap_doxyfile) doxyfile =
        read_text("Doxyfile", "# Doxyfile 1.9.8\nA = x, y  # z\nB = \"n=\\\"m\\\"\"\nC = True\n"
                              "D = no\nE = SYSTEM\n");
    assert_string_equal(inclmap_doxyfile_version(doxyfile), "1.9.8");
    assert_string_equal(inclmap_doxyfile_text(doxyfile, "A"), "x, y");
    assert_string_equal(inclmap_doxyfile_text(doxyfile, "B"), "n=\"m\"");
    assert_null(inclmap_doxyfile_text(doxyfile, "F"));
    assert_true(inclmap_doxyfile_switch(doxyfile, "C", false));
    assert_false(inclmap_doxyfile_switch(doxyfile, "D", true));
    assert_true(inclmap_doxyfile_switch(doxyfile, "E", true));
}

static void folders(void **state)
{
    save("src/a.c", "");
    save("docs/pages/a.md", "");
    static const char *const cases[][2] = {{"INPUT = src", ""},
                                           {"INPUT = pages", "/docs"},
                                           {"INPUT = ..", "/docs"},
                                           {"INPUT = .", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(inclmap_doxyfile) doxyfile = read_text("docs/Doxyfile", cases[i][0]);
        g_autofree char *expected = g_strconcat(*state, cases[i][1], NULL);
        assert_string_equal(inclmap_doxyfile_folder(doxyfile), expected);
    }
}

static void check_tooltip(size_t letters, const char *ending, const char *expected_ending)
{
    g_autofree char *start = g_strnfill(letters, 'x');
    g_autofree char *brief = g_strconcat(start, ending, NULL);
    g_autofree char *tooltip = inclmap_doxygen_tooltip(brief);
    assert_string_equal(tooltip + letters, expected_ending);
}

static void tooltips(void **state G_GNUC_UNUSED)
{
    check_tooltip(1, " \n y ", " y");
    check_tooltip(80, ",y", ",y");
    check_tooltip(81, ",y", ",...");
    check_tooltip(81, ".", ".");
    check_tooltip(100, "é", "é");
    check_tooltip(100, "éy", "é...");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(lists),
                                       cmocka_unit_test(strings_and_switches),
                                       cmocka_unit_test(folders), cmocka_unit_test(tooltips)};
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
