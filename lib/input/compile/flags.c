/* The flags that matter to us in a compiler's command line. */
#include "flags.h"
#include "input/scan/paths.h"
#include "input/scan/text.h"

enum { MAX_RESPONSE_FILES = 1000 };

typedef struct {
    Scan *scan;
    const char *folder;
    GPtrArray *words; /* those still to read, the next one last */
    GPtrArray *flags;
    unsigned response_files;
} Reader;

typedef struct {
    const char *name;
    FlagKind kind; /* 0 for one that we only step over */
    bool is_path;
} Option;

/* Each takes a value: joined to it, or as the next word. */
static const Option gnu_options[] = {
    {"-I", FLAG_ANGLE, true},
    {"--include-directory", FLAG_ANGLE, true},
    {"-iquote", FLAG_QUOTE, true},
    {"-isystem", FLAG_SYSTEM, true},
    {"-idirafter", FLAG_AFTER, true},
    {"-D", FLAG_DEFINE, false},
    {"--define-macro", FLAG_DEFINE, false},
    {"-U", FLAG_UNDEFINE, false},
    {"--undefine-macro", FLAG_UNDEFINE, false},
    {"-include-pch", 0, false},
    {"-include", FLAG_FORCED, false},
    {"--include", FLAG_FORCED, false},
    {"-imacros", FLAG_FORCED, false},
    {"-x", FLAG_LANGUAGE, false},
    {"--sysroot", FLAG_DIALECT, true},
    {"-isysroot", FLAG_DIALECT, true},
    {"-o", 0, false},
    {"-MF", 0, false},
    {"-MT", 0, false},
    {"-MQ", 0, false},
    {"-mllvm", 0, false},
    {"-Xlinker", 0, false},
    {"-Xassembler", 0, false},
    {0},
};

static const Option msvc_options[] = {
    {"-I", FLAG_ANGLE, true},
    {"-external:I", FLAG_SYSTEM, true},
    {"-imsvc", FLAG_SYSTEM, true},
    {"-D", FLAG_DEFINE, false},
    {"-U", FLAG_UNDEFINE, false},
    {"-FI", FLAG_FORCED, false},
    {0},
};

/*
 * The options passed on to the compiler when we ask it about itself. A database may come from
 * anyone, so this admits none that loads or runs something, as -fplugin, -B and -specs do.
 */
static bool is_dialect(const char *word)
{
    static GRegex *pattern;
    if (!pattern)
        pattern = g_regex_new(
            "^(--?std=[a-z0-9+:]+|-ansi|-undef|-pthread|-nostdinc(\\+\\+)?|-stdlib=[a-z+]+|"
            "--target=[\\w.-]+|-O[0-9a-z]*|-m[\\w.=+-]+|-f(no-)?(pic|PIC|pie|PIE|exceptions|rtti|"
            "openmp|fast-math|finite-math-only|math-errno|(un)?signed-char|short-wchar|char8_t|"
            "freestanding|hosted|builtin|inline|gnu89-inline|coroutines|concepts|modules-ts|"
            "sized-deallocation|aligned-new|threadsafe-statics|ms-extensions|"
            "stack-protector[a-z-]*|sanitize=[a-z,-]+))$",
            G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0, NULL);
    return g_regex_match(pattern, word, 0, NULL);
}

char *split_words(const char *text, GPtrArray *words)
{
    g_autofree char *line = g_strstrip(g_strdelimit(g_strdup(text), "\r", ' '));
    g_autofree char **split = NULL;
    g_autoptr(GError) error = NULL;
    if (*line && !g_shell_parse_argv(line, NULL, &split, &error) &&
        error->code != G_SHELL_ERROR_EMPTY_STRING)
        return g_strdup("a quote is not closed, or a backslash comes last");
    for (char **word = split; word && *word; word++)
        g_ptr_array_add(words, *word);
    return NULL;
}

static void push_words(Reader *reader, const GPtrArray *words)
{
    for (unsigned i = words->len; i-- > 0;)
        g_ptr_array_add(reader->words, g_strdup(words->pdata[i]));
}

static char *next_word(Reader *reader)
{
    GPtrArray *words = reader->words;
    return words->len ? g_ptr_array_steal_index(words, words->len - 1) : NULL;
}

/* `..` is left in, as it may follow a symbolic link, unless the working folder is gone. */
static char *absolute(const Reader *reader, const char *path)
{
    if (*path == '/')
        return g_strdup(path);
    return find_folder(reader->scan, reader->folder)
               ? g_build_filename(reader->folder, path, NULL)
               : g_canonicalize_filename(path, reader->folder);
}

static void read_response_file(Reader *reader, const char *name)
{
    Scan *scan = reader->scan;
    g_autofree char *path = absolute(reader, name);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        /* CMake names module maps that only a build writes, and they hold nothing for us. */
        if (!g_str_has_suffix(path, ".modmap"))
            scan_fail(scan, "%s: no such response file", path);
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
    g_autofree char *cause = !text                  ? NULL
                             : strlen(text) != size ? g_strdup("not UTF-8 text")
                                                    : split_words(text, words);
    if (cause)
        scan_fail(scan, "%s: %s", path, cause);
    push_words(reader, words);
}

static void add_flag(Reader *reader, FlagKind kind, const char *prefix, const char *value)
{
    g_ptr_array_add(reader->flags, g_strdup_printf("%c%s%s", kind, prefix, value));
}

static void add_option(Reader *reader, const Option *option, const char *value)
{
    g_autofree char *path = absolute(reader, value);
    /* A forced include is looked for in the working folder before the search path. */
    bool local = option->kind == FLAG_FORCED && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    if (option->kind)
        add_flag(reader, option->kind, option->kind == FLAG_DIALECT ? "--sysroot=" : "",
                 option->is_path || local ? path : value);
}

static bool read_option(Reader *reader, const Option *options, const char *word)
{
    for (const Option *option = options; option->name; option++) {
        if (!g_str_has_prefix(word, option->name))
            continue;
        const char *joined = word + strlen(option->name);
        g_autofree char *next = *joined ? NULL : next_word(reader);
        if (g_strcmp0(next, "-Xclang") == 0) {
            g_free(next);
            next = next_word(reader);
        }
        if (next || *joined)
            add_option(reader, option, next ? next : joined + (word[1] == '-' && *joined == '='));
        return true;
    }
    return false;
}

static void read_word(Reader *reader, char *word, bool msvc)
{
    if (msvc && *word == '/' && !g_file_test(word, G_FILE_TEST_EXISTS))
        *word = '-';
    if (*word == '@') {
        read_response_file(reader, word + 1);
    } else if (g_str_has_prefix(word, "-Wp,")) {
        g_auto(GStrv) parts = g_strsplit(word + strlen("-Wp,"), ",", -1);
        for (unsigned i = g_strv_length(parts); i-- > 0;)
            g_ptr_array_add(reader->words, g_strdup(parts[i]));
    } else if (*word != '-' || read_option(reader, msvc ? msvc_options : gnu_options, word)) {
        return;
    } else if (msvc && g_str_has_prefix(word, "-std:")) {
        word[strlen("-std")] = '=';
    }
    if (*word == '-' && (!msvc || word[1] == 's') && is_dialect(word))
        add_flag(reader, FLAG_DIALECT, "", word + g_str_has_prefix(word, "--std"));
}

const GPtrArray *parse_flags(Scan *scan, const GPtrArray *arguments, const char *folder, bool msvc)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) flags = g_ptr_array_new_with_free_func(g_free);
    Reader reader = {scan, folder, words, flags, 0};
    push_words(&reader, arguments);
    for (char *word; !scan->error && (word = next_word(&reader)); g_free(word))
        read_word(&reader, word, msvc);

    /* Most units of a database share their flags, and so all that follows from them. */
    g_autoptr(GString) key = g_string_new(NULL);
    for (unsigned i = 0; i < flags->len; i++)
        g_string_append_printf(key, "%zu:%s", strlen(flags->pdata[i]), (char *)flags->pdata[i]);
    GPtrArray *known = g_hash_table_lookup(scan->flag_sets, key->str);
    if (!known)
        g_hash_table_insert(scan->flag_sets, g_strdup(key->str), known = g_steal_pointer(&flags));
    return known;
}

Language flags_language(const GPtrArray *flags, Language otherwise)
{
    static const char *const names[] = {[LANG_C] = "c",
                                        [LANG_CXX] = "c++",
                                        [LANG_OBJC] = "objective-c",
                                        [LANG_OBJCXX] = "objective-c++"};
    Language language = otherwise;
    for (unsigned i = 0; i < flags->len; i++) {
        const char *flag = flags->pdata[i];
        if (*flag++ != FLAG_LANGUAGE)
            continue;
        language = g_str_has_prefix(flag, "assembler") ? LANG_NONE : otherwise;
        for (Language named = LANG_C; named <= LANG_OBJCXX; named++) {
            size_t length = strlen(names[named]);
            if (strncmp(flag, names[named], length) == 0 && (!flag[length] || flag[length] == '-'))
                language = named;
        }
    }
    return language;
}
