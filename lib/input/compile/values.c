/* What the values of options mean. */
#include <string.h>

#include "input/scan/paths.h"
#include "input/scan/text.h"
#include "reader.h"
#include "words.h"

enum { MAX_RESPONSE_FILES = 1000 };

void push_words(Reader *reader, const GPtrArray *words)
{
    for (unsigned i = words->len; i-- > 0;)
        g_ptr_array_add(reader->words, g_strdup(words->pdata[i]));
}

static void miss_response_file(Reader *reader, const char *path)
{
    Scan *scan = reader->origin.scan;
    /* CMake names module maps that only a build writes, and they hold nothing for us. */
    if (g_str_has_suffix(path, ".modmap"))
        return;
    if (find_folder(scan, origin_path(&reader->origin, ".")))
        scan_fail(scan, "%s: no such response file", path);
    else
        flags_add(reader->flags, FLAG_TRAIT, TRAIT_INCOMPLETE);
}

static void read_response_file(Reader *reader, const char *name, bool needed)
{
    Scan *scan = reader->origin.scan;
    const char *path = origin_path(&reader->origin, name);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        if (needed)
            miss_response_file(reader, path);
        return;
    }
    if (++reader->response_files > MAX_RESPONSE_FILES) {
        scan_fail(scan, "%s: more response files in one command than the limit of %d", path,
                  MAX_RESPONSE_FILES);
        return;
    }
    size_t size;
    g_autofree char *text = read_text(scan, path, MAX_RESPONSE_MIB, &size);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    bool windows = reader->origin.windows || reader->syntax == SYNTAX_MSVC;
    g_autofree char *cause = !text                  ? NULL
                             : strlen(text) != size ? g_strdup("not UTF-8 text")
                                                    : split_words(text, windows, words);
    if (cause)
        scan_fail(scan, "%s: %s", path, cause);
    push_words(reader, words);
}

/* The system root may be given later, so a path below it keeps a `=` for now. */
static void add_folder(Reader *reader, const Option *option, const char *value)
{
    const char *before = option->use == USE_PREFIXED    ? reader->prefix
                         : option->use == USE_SYSROOTED ? "="
                                                        : "";
    if (g_str_has_prefix(value, "$SYSROOT")) {
        before = "=";
        value += strlen("$SYSROOT");
    }
    g_autofree char *path = g_strconcat(before, value, NULL);
    bool prefixed = option->use == USE_PREFIXED, clang = reader->driver.family == FAMILY_CLANG;
    if (g_str_has_suffix(path, ".hmap"))
        scan_warn(reader->origin.scan, "header maps (.hmap) are not followed");
    flags_add(prefixed && option->kind == FLAG_ANGLE ? reader->late_flags : reader->flags,
              prefixed && clang && option->kind == FLAG_SYSTEM ? FLAG_AFTER : option->kind,
              *path == '=' ? path : origin_path(&reader->origin, path));
}

static void add_text(Reader *reader, FlagKind kind, const char *value)
{
    g_autofree char *text = g_strdup(value);
    char *joint = text + strcspn(text, "=#");
    if (kind == FLAG_DEFINE && reader->syntax == SYNTAX_MSVC && *joint)
        *joint = '=';
    if (kind == FLAG_TARGET) {
        reader->driver.guessed = false;
        flags_add(reader->flags, FLAG_TRAIT, TRAIT_GIVEN_TARGET);
    }
    flags_add(reader->flags, kind, text);
}

/* Each name is given in the form that the oldest compilers with that standard know. */
static void add_standard(Reader *reader, const char *name)
{
    static const char *const synonyms[][2] = {{"c++latest", "c++2b"}, {"c++23preview", "c++2b"},
                                              {"c++23", "c++2b"},     {"gnu++23", "gnu++2b"},
                                              {"clatest", "c2x"},     {"c23", "c2x"},
                                              {"gnu23", "gnu2x"}};
    for (size_t i = 0; i < G_N_ELEMENTS(synonyms); i++)
        if (g_str_equal(name, synonyms[i][0]))
            name = synonyms[i][1];
    g_autofree char *option = g_strconcat("-std=", name, NULL);
    add_switch(reader->flags, SYNTAX_GNU, option);
}

static void add_code_page(Reader *reader, const char *name)
{
    g_autofree char *numbered = g_strconcat("CP", name + 1, NULL);
    flags_add(reader->flags, FLAG_CHARSET,
              *name != '.'                  ? name
              : g_str_equal(name, ".65001") ? "UTF-8"
                                            : numbered);
}

static void add_apple_arch(Reader *reader, const char *name)
{
    g_autofree char *target = g_strconcat(name, "-apple-darwin", NULL);
    if (!flags_last(reader->flags, FLAG_TARGET))
        add_text(reader, FLAG_TARGET, target);
    if (reader->driver.family <= FAMILY_GCC)
        reader->driver.family = FAMILY_CLANG;
}

/* @name is as in sm_80, or arch=compute_80,code=sm_86. */
static void add_gpu(Reader *reader, const char *name)
{
    const char *number = strchr(name, '_');
    if (!number || !g_ascii_isdigit(number[1]) || strspn(number + 1, G_CSET_DIGITS) > 3)
        return;
    g_autofree char *arch =
        g_strdup_printf("%.*s0", (int)strspn(number + 1, G_CSET_DIGITS), number + 1);
    if (!flags_have(reader->flags, FLAG_GPU, arch))
        flags_add(reader->flags, FLAG_GPU, arch);
}

/* @path may be just its folder. */
static void set_host_compiler(Reader *reader, const char *path)
{
    Driver host = driver_named(path, reader->origin.folder);
    if (host.family != FAMILY_UNKNOWN)
        reader->driver = host;
}

/* Note it if the command precompiles a header, for those that name only the result. */
static void note_output(const Reader *reader, const char *name)
{
    if (reader->file && (g_str_has_suffix(name, ".gch") || g_str_has_suffix(name, ".pch")))
        g_hash_table_insert(reader->origin.scan->builds->precompiled,
                            g_canonicalize_filename(origin_path(&reader->origin, name), "/"),
                            g_strdup(origin_path(&reader->origin, reader->file)));
}

static void add_tools(Reader *reader, const Option *option, const char *folder)
{
    g_autofree char *headers = g_strconcat(folder, "/include", NULL);
    add_folder(reader, option, headers);
}

static void add_variable(Reader *reader, const Option *option, const char *name)
{
    g_auto(GStrv) folders = g_strsplit(g_getenv(name) ? g_getenv(name) : "", ";", -1);
    for (char **folder = folders; *folder; folder++)
        if (**folder)
            add_folder(reader, option, *folder);
}

/* Clang only looks for headers there. */
static void add_gcc_toolchain(Reader *reader, const char *name)
{
    const char *folder = find_folder(reader->origin.scan, origin_path(&reader->origin, name));
    g_autofree char *option = g_strconcat("--gcc-toolchain=", folder, NULL);
    if (folder)
        flags_add(reader->flags, FLAG_DIALECT, option);
}

static void set_windows_kit(Reader *reader, const char *name, const char *value)
{
    WindowsKits *kits = &reader->kits;
    bool tools = g_str_has_prefix(name, "-vctools");
    if (g_str_has_suffix(name, "version"))
        *(tools ? &kits->vctoolsversion : &kits->winsdkversion) =
            g_string_chunk_insert_const(reader->origin.scan->strings, value);
    else if (g_str_has_suffix(name, "dir"))
        *(tools ? &kits->vctoolsdir : &kits->winsdkdir) = origin_path(&reader->origin, value);
    else
        kits->winsysroot = origin_path(&reader->origin, value);
}

static void add_joined_switch(Reader *reader, const char *name, const char *value)
{
    g_autofree char *word = g_strconcat(name, "=", value, NULL);
    add_switch(reader->flags, reader->syntax, word);
}

/* The uses that bear on how other words are read, or on what is added at the end. */
static void set_context(Reader *reader, const Option *option, const char *value)
{
    GStringChunk *strings = reader->origin.scan->strings;
    Use use = option->use;
    if (use == USE_PREFIX) {
        reader->prefix = g_string_chunk_insert_const(strings, value);
    } else if (use == USE_SYSROOT) {
        reader->sysroot = origin_path(&reader->origin, value);
    } else if (use == USE_WORKING_FOLDER) {
        g_autofree char *folder = origin_whole(&reader->origin, value);
        reader->origin.folder = g_string_chunk_insert_const(strings, folder);
    } else if (use == USE_WINDOWS_KIT) {
        set_windows_kit(reader, option->name, value);
    } else if (use == USE_HOST_COMPILER) {
        set_host_compiler(reader, value);
    } else if (use == USE_HOST_OPTION) {
        g_free(split_words(value, true, reader->host_words));
    } else if (use == USE_OUTPUT) {
        note_output(reader, value);
    } else if (use == USE_INCLUDE) {
        g_ptr_array_add(reader->forced, g_strdup(value));
    } else if (use == USE_MACROS && reader->forced->len <= MAX_FORCED) {
        g_ptr_array_insert(reader->forced, (int)reader->macro_files++, g_strdup(value));
    }
}

void use_value(Reader *reader, const Option *option, const char *value)
{
    Use use = option->use;
    if (use == USE_TEXT)
        add_text(reader, option->kind, value);
    else if (use == USE_FOLDER || use == USE_PREFIXED || use == USE_SYSROOTED)
        add_folder(reader, option, value);
    else if (use == USE_TOOLS)
        add_tools(reader, option, value);
    else if (use == USE_VARIABLE)
        add_variable(reader, option, value);
    else if (use == USE_GCC_TOOLCHAIN)
        add_gcc_toolchain(reader, value);
    else if (use == USE_SWITCH)
        add_joined_switch(reader, option->name, value);
    else if (use == USE_RESPONSE || use == USE_CONFIG)
        read_response_file(reader, value, use == USE_RESPONSE);
    else if (use == USE_STANDARD)
        add_standard(reader, value);
    else if (use == USE_CODE_PAGE)
        add_code_page(reader, value);
    else if (use == USE_APPLE_ARCH)
        add_apple_arch(reader, value);
    else if (use == USE_GPU)
        add_gpu(reader, value);
    else if (use == USE_UNSUPPORTED)
        scan_warn(reader->origin.scan, "%s is not followed", option->name);
    else
        set_context(reader, option, value);
}
