#include "command.h"

#include <string.h>

#include "generated.h"
#include "input/scan/paths.h"
#include "language.h"
#include "reader.h"

#define FOR_CLANG "clang:"

/* The next word, past those that only say which stage of the compiler is to get it. */
static char *next_word(Reader *reader)
{
    static const char *const couriers[] = {"-Xclang", "-Xpreprocessor", "-Xarch_host", NULL};
    GPtrArray *words = reader->words;
    while (words->len && g_strv_contains(couriers, words->pdata[words->len - 1]))
        g_ptr_array_remove_index(words, words->len - 1);
    return words->len ? g_ptr_array_steal_index(words, words->len - 1) : NULL;
}

/* What clang-cl's /clang:WORD hands on, or NULL. */
static const char *for_clang(const char *word)
{
    bool is = (*word == '/' || *word == '-') && g_str_has_prefix(word + 1, FOR_CLANG);
    return is ? word + 1 + strlen(FOR_CLANG) : NULL;
}

/* A comma with a backslash before it, or within quotes, parts nothing. */
static void use_list(Reader *reader, const Option *option, const char *list)
{
    g_autoptr(GString) value = g_string_new(NULL);
    bool quoted = false;
    for (const char *at = list;; at++) {
        quoted ^= *at == '"';
        if (*at && (quoted || *at != ',')) {
            g_string_append_c(value, *(at += *at == '\\' && at[1] == ','));
            continue;
        }
        if (value->len)
            use_value(reader, option, value->str);
        g_string_truncate(value, 0);
        if (!*at)
            return;
    }
}

static bool read_option(Reader *reader, Syntax syntax, const char *word)
{
    const char *value = NULL;
    const Option *option = find_option(syntax, word, &value);
    if (!option)
        return add_switch(reader->flags, syntax, word);
    g_autofree char *next = value ? NULL : next_word(reader);
    if (next)
        value = for_clang(next) ? for_clang(next) : next;
    /* A line of compile_flags.txt is one word, but people write `-I dir` there. */
    else if (value)
        value += strspn(value, " \t");
    if (value && option->list)
        use_list(reader, option, value);
    else if (value && *value)
        use_value(reader, option, value);
    return true;
}

/* -I- makes the folders before it serve only for "", in place of the including file's own. */
static void split_search(Reader *reader)
{
    for (unsigned i = 0; i < reader->flags->len; i++) {
        char *flag = reader->flags->pdata[i];
        if (*flag == FLAG_ANGLE)
            *flag = FLAG_QUOTE;
    }
    flags_add(reader->flags, FLAG_TRAIT, TRAIT_NOT_BESIDE);
}

static void read_gnu_word(Reader *reader, const char *word)
{
    if (g_str_has_prefix(word, "-Wp,")) {
        g_auto(GStrv) parts = g_strsplit(word + strlen("-Wp,"), ",", -1);
        for (unsigned i = g_strv_length(parts); i-- > 0;)
            g_ptr_array_add(reader->words, g_strdup(parts[i]));
    } else if (g_str_equal(word, "-I-") || g_str_equal(word, "--include-barrier")) {
        split_search(reader);
    } else if (*word == '-') {
        read_option(reader, SYNTAX_GNU, word);
    }
}

/* A path such as /Users/me/a.c is no option. */
static void read_msvc_word(Reader *reader, char *word)
{
    if (*word == '/' && g_strcmp0(word, reader->file) != 0 &&
        !g_file_test(word, G_FILE_TEST_IS_REGULAR))
        *word = '-';
    if (for_clang(word))
        read_gnu_word(reader, for_clang(word));
    else if (g_str_equal(word, "-link"))
        g_ptr_array_set_size(reader->words, 0);
    else if (*word == '-' && !read_option(reader, SYNTAX_MSVC, word) && is_shared_with_clang(word))
        read_gnu_word(reader, word);
}

static void read_words(Reader *reader, const GPtrArray *words, Family family)
{
    static const Option response = {"@", .use = USE_RESPONSE};
    reader->syntax = family == FAMILY_CL || family == FAMILY_CLANG_CL ? SYNTAX_MSVC
                     : family == FAMILY_NVCC                          ? SYNTAX_NVCC
                                                                      : SYNTAX_GNU;
    push_words(reader, words);
    for (char *word; !reader->origin.scan->error && (word = next_word(reader)); g_free(word)) {
        if (g_str_equal(word, "--"))
            g_ptr_array_set_size(reader->words, 0);
        else if (*word == '@')
            use_value(reader, &response, word + 1);
        else if (reader->syntax == SYNTAX_MSVC)
            read_msvc_word(reader, word);
        else if (reader->syntax == SYNTAX_GNU || *word != '-' ||
                 !read_option(reader, SYNTAX_NVCC, word))
            read_gnu_word(reader, word);
    }
}

/* Variables that the command sets, as in `env CPATH=inc gcc`, add folders after the options' own.
 */
static void read_variables(Reader *reader, const GPtrArray *words)
{
    bool header;
    bool cxx = reader->driver.cxx || (reader->file && is_cxx(language_of(reader->file, &header)));
    const char *const variables[][2] = {
        {"CPATH=", "-I"}, {cxx ? "CPLUS_INCLUDE_PATH=" : "C_INCLUDE_PATH=", "-isystem"}};
    for (unsigned i = 0; i < words->len && *(char *)words->pdata[i] != '-'; i++)
        for (size_t j = 0; j < G_N_ELEMENTS(variables); j++) {
            const char *word = words->pdata[i];
            if (!g_str_has_prefix(word, variables[j][0]))
                continue;
            g_auto(GStrv) folders = g_strsplit(word + strlen(variables[j][0]), ":", 0);
            for (char **folder = folders; *folder; folder++) {
                g_autofree char *option =
                    g_strconcat(variables[j][1], **folder ? *folder : ".", NULL);
                read_gnu_word(reader, option);
            }
        }
}

static void apply_sysroot(Reader *reader)
{
    static const char folder_kinds[] = {FLAG_QUOTE, FLAG_ANGLE,      FLAG_SYSTEM,
                                        FLAG_AFTER, FLAG_FRAMEWORKS, '\0'};
    Scan *scan = reader->origin.scan;
    const char *root = reader->sysroot;
    for (unsigned i = 0; i < reader->flags->len; i++) {
        char *flag = reader->flags->pdata[i];
        if (flag[1] != '=' || !strchr(folder_kinds, *flag))
            continue;
        reader->flags->pdata[i] = g_strdup_printf("%c%s/%s", *flag, root ? root : "", flag + 2);
        g_free(flag);
    }
    g_autofree char *option = root ? g_strconcat("--sysroot=", root, NULL) : NULL;
    if (root && find_folder(scan, root))
        flags_add(reader->flags, FLAG_DIALECT, option);
    else if (root)
        scan_warn(scan, "system root %s not found; going on without it", root);
}

/* cl also looks for "" beside each file further up the chain, of which the unit's own is the last.
 */
static void add_msvc_search(Reader *reader)
{
    g_autofree char *folder = g_path_get_dirname(origin_path(&reader->origin, reader->file));
    flags_add(reader->flags, FLAG_QUOTE, folder);
}

static void add_driver(Reader *reader)
{
    const Driver *driver = &reader->driver;
    GPtrArray *flags = reader->flags;
    Family family = driver->family == FAMILY_NVCC ? FAMILY_GCC : driver->family;
    flags_add(flags, FLAG_FAMILY, (const char[]){(char)('0' + family), '\0'});
    if (family == FAMILY_UNKNOWN)
        flags_add(flags, FLAG_PROGRAM, driver->name);
    if (*driver->version)
        flags_add(flags, FLAG_VERSION, driver->version);
    if (*driver->target && !flags_last(flags, FLAG_TARGET))
        flags_add(flags, FLAG_TARGET, driver->target);
    if (driver->guessed)
        flags_add(flags, FLAG_TRAIT, TRAIT_GUESSED_TARGET);
    if (reader->syntax == SYNTAX_MSVC)
        add_msvc_search(reader);
}

static void check_limit(const Reader *reader, unsigned count, int limit, const char *things)
{
    if (count > (unsigned)limit)
        scan_fail(reader->origin.scan, "%s: more %s in one command than the limit of %d",
                  reader->file ? reader->file : "flags", things, limit);
}

/* Add what had to wait until all words were read. */
static void finish(Reader *reader)
{
    g_ptr_array_extend_and_steal(reader->flags, g_steal_pointer(&reader->late_flags));
    add_windows_kits(&reader->kits, reader->flags);
    apply_sysroot(reader);
    check_limit(reader, reader->forced->len, MAX_FORCED, "forced includes");
    check_limit(reader, flags_count(reader->flags, FLAG_DIALECT), MAX_DIALECT,
                "options such as -m and -f");
    for (unsigned i = 0; i < reader->forced->len && !reader->origin.scan->error; i++)
        add_forced_include(&reader->origin, reader->flags, reader->forced->pdata[i]);
    if (reader->origin.any_case)
        flags_add(reader->flags, FLAG_TRAIT, TRAIT_ANY_CASE);
}

const GPtrArray *command_flags(const Command *command, const GPtrArray *words)
{
    g_autoptr(GPtrArray) rest = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) host_words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) forced = g_ptr_array_new_with_free_func(g_free);
    Reader reader = {command->origin,          .file = command->file, .words = rest,
                     .host_words = host_words, .flags = flags_new(),  .late_flags = flags_new(),
                     .forced = forced,         .prefix = ""};
    if (command->driver)
        reader.driver = *command->driver;
    Family family = reader.driver.family;
    if (family == FAMILY_NVCC && reader.driver.windows)
        reader.driver = driver_named("cl", "");
    read_words(&reader, words, family);
    if (family == FAMILY_NVCC)
        read_words(&reader, host_words,
                   reader.driver.family == FAMILY_NVCC ? FAMILY_GCC : reader.driver.family);
    read_variables(&reader, words);
    finish(&reader);
    if (command->driver)
        add_driver(&reader);
    return flags_keep(command->origin.scan, reader.flags);
}
